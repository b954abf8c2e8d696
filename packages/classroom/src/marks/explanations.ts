// What `cave explain` and the students' pages say about each check.
import { CHECKS, type CheckCode } from "../grade/checks.js";

/** A check in sentences for a beginner. */
export interface CheckExplanation {
  readonly expected: string;
  /** How Cave tests it. */
  readonly test: string;
  /** What is usually wrong in a program that fails it. */
  readonly cause: string;
}

const DETAILS: Readonly<Record<CheckCode, Omit<CheckExplanation, "expected">>> = {
  "loads-cave": {
    test: "Cave puts small and large caves in place of the program's cave file. It walks through each, and compares what the program shows with the file.",
    cause:
      "The rooms are stored in an array of a fixed size, or the reading gets out of step with the file. In Java, nextInt leaves the end of its line unread, so call nextLine once before you read the description.",
  },
  "safe-start": {
    test: "Cave starts many games, and looks for any sign of the Wumpus, spiders or a pit in room 1.",
    cause:
      "The random room for a hazard can be room 1. Pick from 2 up to the number of rooms, and remember that an array starts at 0 while the rooms start at 1.",
  },
  "deals-everywhere": {
    test: "Cave plays many games, and notes where the hazards turn up. The check fails if some rooms stay empty far too often for it to be luck.",
    cause:
      "The range of the random number is one too short, or it is fixed at 10 whatever the size of the cave. A random generator that always gets the same seed also gives the same rooms every time.",
  },
  "hazard-counts": {
    test: "Cave walks round whole caves, and counts the hazards of each kind from their clues.",
    cause:
      "A hazard is put in a room that already has one, so one of them is lost. Pick again until the room is free. Check also how many times the loop that places them runs, and that it stores them where the game looks.",
  },
  clues: {
    test: "Cave learns which words go with each hazard. It then compares the clues in a room with what it finds in the rooms next door.",
    cause:
      "The code looks at only some of the three tunnels, or a chain of else-if stops after the first clue. Test each kind of hazard on its own, against all three rooms.",
  },
  "one-clue-per-kind": {
    test: "Cave finds a room with two hazards of one kind next door, and counts how often the clue is given.",
    cause:
      "The clue is printed inside the loop over the tunnels. Let the loop only note what it finds, and print each clue once after the loop.",
  },
  "hazards-kill": {
    test: "Cave walks into rooms that have a hazard, and sees whether the game ends.",
    cause:
      "The program prints that the player has died, but the game loop carries on. Or it looks for hazards in the old room, before the player has moved.",
  },
  "far-move": {
    test: "Cave asks to move to a room that no tunnel leads to. It then plays on, to see that the player is still in the same room and that the next turn works.",
    cause:
      "The player's room is changed before the program has checked the three tunnels, or even though the check failed. Check first, and after a refusal start a fresh turn.",
  },
  "far-shot": {
    test: "Cave asks to shoot into a room that no tunnel leads to. It then plays on, to see that nothing has changed and that the next turn works.",
    cause:
      "The test for a tunnel is made for moves but not for shots. Make the same test before an arrow is used or the Wumpus's room is compared, and after a refusal start a fresh turn.",
  },
  "three-arrows": {
    test: "Cave shoots again and again into rooms where the Wumpus is not, and counts the shots that the program allows.",
    cause:
      "The number of arrows never goes down, is set back to 3 inside the game loop, or is compared with >= where > is meant. Check the number before every shot, even after one was refused. If the third arrow cannot win, test for a hit before you test for no arrows left.",
  },
  "hit-wins": {
    test: "Cave finds the Wumpus from its clue and shoots it, and the game must end. It also shoots into empty rooms, and the game must go on from the same room.",
    cause:
      "The shot is compared with the wrong number, such as an array index in place of a room number. Or the loop is not left after a hit, or a miss changes the player's room.",
  },
  "hazard-header": {
    test: "Cave gives the program caves whose first line has three numbers, for the rooms, spiders and pits. It then counts the hazards that are dealt.",
    cause:
      "The two extra numbers are read, but the code that places the hazards still uses fixed counts, or has the two the wrong way round.",
  },
  bats: {
    test: "Cave looks for a room that carries the player somewhere else, and follows what happens after the landing.",
    cause:
      "The bats always choose the same room, or they can choose their own. Or the program does not look for hazards in the room where the player lands.",
  },
  supplies: {
    test: "Cave uses up arrows, walks into a room that may hold supplies, and counts the shots that it has afterwards.",
    cause:
      "The program prints its message without setting the arrows back to 3, or the room works only on the first visit.",
  },
};

/** What a check expects, how it is tested, and why programs usually fail it. */
export function explainCheck(code: CheckCode): CheckExplanation {
  return { expected: `The program ${CHECKS[code]}.`, ...DETAILS[code] };
}
