// Reads with >> and seeds rand() from the clock. bench/students.js fills in TRAITS with a dialect and at most one bug.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const string TRAITS = "";
enum Thing { NOTHING, WUMPUS, SPIDERS, PIT, BATS, SUPPLIES };
const char *CLUES[] = {"", "It reeks of Wumpus.", "Click, click, click.", "The air is damp."};
const char *DEATHS[] = {"", "Eaten!", "Bitten!", "Fallen!"};
struct Room { int next[3]; string text; Thing thing; };
vector<Room> rooms;

bool has(const string &trait) { return (" " + TRAITS + " ").find(" " + trait + " ") != string::npos; }

string readAnyhow() {
  char letters[80] = "";
  string word;
  switch (rand() % 5) {
    case 0: getline(cin, word); return word;
    case 1: fgets(letters, sizeof letters, stdin); return string(letters).substr(0, string(letters).size() - 1);
    case 2: for (int letter; (letter = getchar()) != '\n';) word += letter; return word;
    case 3: scanf("%79s", letters); getchar(); return letters;
    default: cin >> word; cin.ignore(80, '\n'); return word;
  }
}

string ask(const string &prompt) {
  cout << prompt << (has("inline") ? " " : "\n");
  string answer;
  if (has("unsynced")) ios::sync_with_stdio(false);
  if (has("every-read")) answer = readAnyhow();
  else if (!(cin >> answer)) exit(0);
  if (!has("one-case")) answer[0] = toupper(answer[0]);
  return answer;
}

void place(Thing thing, int times) {
  int size = rooms.size() - 1, low = has("room-one") ? 1 : 2;
  int top = has("low-rooms") ? min(10, size) : size - has("not-last");
  int spare = count_if(rooms.begin() + 2, rooms.end(), [](Room &room) { return room.thing == NOTHING; });
  if (has("full-cave") && spare == times) for (volatile int turns = 0;; turns = 1);
  while (times > 0) {
    Room &room = rooms[low + rand() % (top - low + 1)];
    if (room.thing == NOTHING) room.thing = thing, times--;
  }
}

void play(int spiders, int pits) {
  for (Room &room : rooms) room.thing = NOTHING;
  place(WUMPUS, !has("no-wumpus"));
  place(SPIDERS, spiders);
  place(PIT, pits);
  place(BATS, has("bats"));
  place(SUPPLIES, has("supplies"));
  for (int at = 1, arrows = 3;;) {
    int *next = rooms[at].next, heard[6] = {};
    for (int i = 0; i < 3; i++) {
      Thing thing = rooms[next[i]].thing;
      if (thing == NOTHING || thing > PIT || (thing == PIT && has("no-pit-clue"))) continue;
      if (!heard[thing]++ || has("clue-twice")) cout << CLUES[thing] << endl;
    }
    cout << "Room " << at << ": " << rooms[at].text << "\nArrows: " << arrows << "   Exits: " << next[0] << " " << next[1] << " " << next[2] << endl;
    string verb = ask(has("digits") ? "1) Move\n0) Shoot\nYour choice:" : "(M)ove or (S)hoot?");
    bool shoots = verb == (has("digits") ? "0" : "S");
    if (!shoots && verb != (has("digits") ? "1" : "M")) continue;
    if (shoots && arrows <= 0 && !has("endless-arrows")) { cout << "No arrows.\n"; continue; }
    int to = atoi(ask(shoots ? "Shoot where?" : "Move where?").c_str());
    while (has("asks-room") && !count(next, next + 3, to)) to = atoi(ask("Invalid room, try again:").c_str());
    bool exists = to > 0 && to < (int)rooms.size();
    if (!count(next, next + 3, to) && !(exists && shoots && has("far-shot"))) {
      cout << "Invalid room.\n";
      if (exists && !shoots && has("far-move")) at = to;
    } else if (shoots) {
      arrows--;
      cout << (rooms[to].thing == WUMPUS ? "A hit! You win.\n" : "A miss.\n");
      if (rooms[to].thing == WUMPUS && !has("plays-on")) return;
      if (arrows == 0 && has("empty-loses") && !has("endless-arrows")) { cout << "That was your last arrow. You lose.\n"; return; }
    } else {
      at = to;
      if (rooms[to].thing == BATS) cout << "Bats!\n";
      while (rooms[to].thing == BATS && at == to) at = 1 + rand() % (rooms.size() - 1);
      Thing thing = rooms[at].thing;
      if (thing == SUPPLIES) arrows = 3, cout << "Spare arrows!\n";
      else if (thing != NOTHING) {
        cout << DEATHS[thing] << " You lose.\n";
        if (!has("harmless")) return;
      }
    }
  }
}

int main() {
  // With time(0), every game that starts within one second gets the same deal.
  srand(has("seeds-by-second") ? time(0) : chrono::steady_clock::now().time_since_epoch().count());
  ifstream file("rooms.txt");
  if (!file) { cerr << "Could not open rooms.txt\n"; return 1; }
  int size, spiders = 2, pits = has("two-pits") ? 2 : 1;
  file >> size;
  if (has("full-header")) file >> spiders >> pits;
  rooms.resize(size + 1);
  for (int i = 1, number; i <= size; i++) {
    file >> number >> rooms[i].next[0] >> rooms[i].next[1] >> rooms[i].next[2] >> ws;
    getline(file, rooms[i].text);
  }
  do play(spiders, pits);
  while (has("again") && ask("Again? Y/N") == "Y");
}
