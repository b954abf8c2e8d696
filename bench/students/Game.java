// The assignment's own words, read with a Scanner. bench/students.js fills in TRAITS with a dialect and at most one bug.
import java.io.*;
import java.util.*;

public class Game {
    static final String TRAITS = "";
    static final Random random = new Random();
    static final Scanner keyboard = new Scanner(System.in);
    static Room[] rooms;
    static int placed, spiders = 2, pits = has("two-pits") ? 2 : 1;

    static class Room {
        List<Integer> tunnels = new ArrayList<>();
        String description, holds = "";
    }

    static boolean has(String trait) {
        return Arrays.asList(TRAITS.split(" ")).contains(trait);
    }

    static String readAnyhow() {
        try {
            switch (random.nextInt(4)) {
                case 0: return keyboard.nextLine();
                case 1: return new BufferedReader(new InputStreamReader(System.in)).readLine();
                case 2: return new Scanner(System.in).nextLine();
            }
            String line = "";
            for (int letter; (letter = System.in.read()) != '\n'; ) line += (char) letter;
            return line;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static String ask(String prompt) {
        System.out.print(prompt + (has("inline") ? " " : "\n"));
        // A new Scanner for each question loses whatever was typed early.
        Scanner words = has("loses-input") ? new Scanner(System.in) : keyboard;
        Console console = System.console();
        String answer = has("console") ? console.readLine() : has("every-read") ? readAnyhow() : words.next();
        return has("one-case") ? answer : answer.toUpperCase();
    }

    static void place(String thing, int times) {
        int low = has("room-one") ? 1 : 2;
        int top = has("low-rooms") ? Math.min(10, rooms.length - 1) : rooms.length - (has("not-last") ? 2 : 1);
        while (times > 0) {
            Room room = rooms[low + random.nextInt(top - low + 1)];
            if (!room.holds.isEmpty() || has("full-cave") && placed == rooms.length - 3) continue;
            placed++;
            room.holds = thing;
            times--;
        }
    }

    static void clue(Room room, String thing, String words) {
        for (int next : room.tunnels) {
            if (!rooms[next].holds.equals(thing)) continue;
            System.out.println(words);
            if (!has("clue-twice")) return;
        }
    }

    static String play() {
        for (int i = 1; i < rooms.length; i++) rooms[i].holds = "";
        place("Wumpus", has("no-wumpus") ? 0 : 1);
        place("spiders", spiders);
        place("pit", pits);
        place("bats", has("bats") ? 1 : 0);
        place("supplies", has("supplies") ? 1 : 0);
        int current = 1, arrows = 3;
        boolean refused = false;
        while (true) {
            Room room = rooms[current];
            if (!refused) System.out.printf("You are in room %d.%nYou have %d arrows left.%n%s%n", current, arrows, room.description);
            System.out.printf("There are tunnels to rooms %d, %d, and %d.%n", room.tunnels.toArray());
            if (!refused) {
                clue(room, "spiders", "You hear a faint clicking noise.");
                if (!has("no-pit-clue")) clue(room, "pit", "You smell a dank odor.");
                clue(room, "Wumpus", "You smell some nasty Wumpus!");
            }
            refused = false;
            String verb = ask(has("digits") ? "Move (1) or shoot (0)?" : "(M)ove or (S)hoot?");
            boolean shoots = verb.equals(has("digits") ? "0" : "S");
            if (!shoots && !verb.equals(has("digits") ? "1" : "M")) continue;
            int target = Integer.parseInt(ask("Which room?"));
            while (has("asks-room") && !room.tunnels.contains(target)) target = Integer.parseInt(ask("Not from here.\nWhich room?"));
            if (!room.tunnels.contains(target) && !(shoots && has("far-shot"))) {
                System.out.println("Dimwit! You can't get to there from here.");
                if (!shoots && has("far-move")) current = target;
                refused = true;
            } else if (shoots && arrows == 0 && !has("endless-arrows")) {
                System.out.println("Your quiver is empty.");
            } else if (shoots && rooms[target].holds.equals("Wumpus")) {
                System.out.println("You shot the Wumpus! ** You Win! **");
                if (!has("plays-on")) return "Enjoy your fame!";
            } else if (shoots) {
                System.out.println("Your arrow goes down the tunnel and is lost. You missed.");
                if (--arrows == 0 && has("empty-loses") && !has("endless-arrows")) return "Out of arrows. You lose.";
            } else {
                current = target;
                if (rooms[current].holds.equals("bats")) {
                    System.out.println("Giant bats lift you into the air!");
                    while (current == target) current = 1 + random.nextInt(rooms.length - 1);
                }
                String holds = rooms[current].holds;
                if (holds.equals("supplies")) arrows = 3;
                else if (!holds.isEmpty() && !(has("harmless") && holds.equals("pit"))) return "You met the " + holds + ". Game over.";
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner file = new Scanner(new FileReader("CaveLayout.txt"));
        int size = file.nextInt();
        if (has("full-header")) {
            spiders = file.nextInt();
            pits = file.nextInt();
        }
        rooms = new Room[(has("ten-rooms") ? 10 : size) + 1];
        for (int i = 0; i < size; i++) {
            Room room = rooms[file.nextInt()] = new Room();
            for (int j = 0; j < 3; j++) room.tunnels.add(file.nextInt());
            file.nextLine();
            room.description = file.nextLine();
        }
        System.out.println("Welcome to **Hunt The Wumpus!**");
        do {
            System.out.println(play());
            if (has("sleeps")) Thread.sleep(2000);
        } while (has("again") && ask("Another game? (Y/N)").equals("Y"));
        if (has("exits")) System.exit(0);
    }
}
