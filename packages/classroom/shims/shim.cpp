// Plays a course's C++ agent over Cave's line protocol. The build defines CAVE_UCI or not, and includes the
// agent's source ahead of this file, so the names here have a prefix that keeps them clear of the agent's.
#include <new>
#include <stdio.h>
#include <stdlib.h>

extern FILE *caveRequests, *caveAnswers;

// In zeroed memory, so that a member which the constructor forgets does not depend on the worlds before.
template <class CaveClass> static CaveClass *caveCreate() { return ::new (calloc(1, sizeof(CaveClass))) CaveClass(); }

#ifdef CAVE_UCI
static MyAI *caveAgent;

static void caveBegin() { caveAgent = caveCreate<MyAI>(); }

static const char *caveAct(const bool *on) {
  switch (caveAgent->getAction(on[0], on[1], on[2], on[3], on[4])) {
    case Agent::FORWARD: return "forward";
    case Agent::TURN_LEFT: return "left";
    case Agent::TURN_RIGHT: return "right";
    case Agent::SHOOT: return "shoot";
    case Agent::GRAB: return "grab";
    case Agent::CLIMB: return "climb";
    default: return "<no Action>";
  }
}

// The course never runs MyAI's destructor, so a faulty one must do no harm here either.
static void caveEnd(int, bool) { free(caveAgent); }
#else
static Agent *caveAgent;

static void caveBegin() {
  if (!caveAgent) caveAgent = caveCreate<Agent>();
  caveAgent->Initialize();
}

static const char *caveAct(const bool *on) {
  Percept sensed(on[0], on[1], on[2], on[3], on[4]);
  switch (caveAgent->Process(sensed)) {
    case GOFORWARD: return "forward";
    case TURNLEFT: return "left";
    case TURNRIGHT: return "right";
    case SHOOT: return "shoot";
    case GRAB: return "grab";
    case CLIMB: return "climb";
    default: return "<no Action>";
  }
}

// One agent plays all the tries at a world.
static void caveEnd(int score, bool hasNextTry) {
  caveAgent->GameOver(score);
  if (hasNextTry) return;
  caveAgent->~Agent();
  free(caveAgent);
  caveAgent = 0;
}
#endif

int main() {
  char line[64];
  while (fgets(line, sizeof line, caveRequests)) {
    if (line[0] == 'n') caveBegin();
    else if (line[0] == 'o') caveEnd(atoi(line + sizeof "over"), __builtin_strstr(line, "again"));
    else {
      bool on[5];
      for (int at = 0; at < 5; at++) on[at] = line[at] == '1';
      const char *word = caveAct(on);
      fflush(stdout);
      fprintf(caveAnswers, "%s\n", word);
      fflush(caveAnswers);
    }
  }
}
