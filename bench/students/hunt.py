# A re-themed game in one script. bench/students.js fills in TRAITS with a dialect and at most one bug.
import random
import sys
import time

TRAITS = "".split()
MOVE, SHOOT = ("1", "0") if "digits" in TRAITS else ("m", "s")
CLUES = {"troll": "Something snores close by.", "mules": "You hear braying.", "shaft": "A cold wind tugs at you."}
DEATHS = {"troll": "The troll wakes and eats you.", "mules": "The mules trample you.", "shaft": "Down the shaft you go."}


READERS = [input, sys.stdin.readline, lambda: next(iter(sys.stdin)), lambda: "".join(iter(lambda: sys.stdin.read(1), "\n"))]


def ask(prompt):
    print(prompt, end=" " if "inline" in TRAITS else "\n")
    answer = (random.choice(READERS) if "every-read" in TRAITS else input)().strip()
    return answer if "one-case" in TRAITS else answer.lower()


def say(text):
    print(text, flush=True)
    if "sleeps" in TRAITS:
        time.sleep(1)


with open("mine.txt") as file:
    if "full-header" in TRAITS:
        size, mules, shafts = map(int, file.readline().split())
    else:
        size, mules, shafts = int(file.readline()), 2, 2 if "two-pits" in TRAITS else 1
    if "ten-rooms" in TRAITS:
        size = 10
    exits, sights = {}, {}
    for _ in range(size):
        number, *others = map(int, file.readline().split())
        exits[number], sights[number] = others, file.readline().strip()


def deal():
    things = ["mules"] * mules + ["shaft"] * shafts + ([] if "no-wumpus" in TRAITS else ["troll"])
    things += [extra for extra in ("bats", "supplies") if extra in TRAITS]
    top = min(size, 10) if "low-rooms" in TRAITS else size - 1 if "not-last" in TRAITS else size
    held = {}
    for thing in things:
        spot = None
        while spot is None or spot in held or ("full-cave" in TRAITS and len(held) == size - 2):
            spot = random.randint(1 if "room-one" in TRAITS else 2, top)
        held[spot] = thing
    return held


def play():
    held, here, blasts = deal(), 1, 3
    while True:
        print(f"\n-- Gallery {here} --\n{sights[here]}\nBlasts: {blasts}")
        near = [held.get(other) for other in exits[here]]
        for thing in near if "clue-twice" in TRAITS else dict.fromkeys(near):
            if thing in CLUES and not (thing == "shaft" and "no-pit-clue" in TRAITS):
                print(CLUES[thing])
        print("Passages:", exits[here])
        verb = ask("Enter 1 to walk or 0 to blast:" if "digits" in TRAITS else "Move or shoot? (m/s)")
        if verb not in (MOVE, SHOOT):
            print("Come again?")
            continue
        if verb == SHOOT and blasts <= 0 and "endless-arrows" not in TRAITS:
            print("Your blaster is empty.")
            continue
        target = int(ask("Which gallery?"))
        while "asks-room" in TRAITS and target not in exits[here]:
            target = int(ask("No passage goes there. Which gallery?"))
        if target not in exits[here] and not (verb == SHOOT and "far-shot" in TRAITS):
            print("No passage goes there.")
            if verb == MOVE and "far-move" in TRAITS and target in exits:
                here = target
            if verb == SHOOT and "refusal-costs" in TRAITS:
                blasts -= 1
        elif verb == SHOOT:
            blasts -= 1
            if held.get(target) == "troll":
                say("The troll turns to stone. The mine is yours!")
                if "plays-on" not in TRAITS:
                    return
            else:
                print("Only dust falls.")
                if blasts == 0 and "empty-loses" in TRAITS and "endless-arrows" not in TRAITS:
                    return say("Unarmed, you are soon caught.")
        else:
            here = target
            if held.get(here) == "bats":
                here = random.choice([other for other in exits if other != here])
                print("Moths carry you off!")
            if held.get(here) == "supplies":
                blasts = 3
                print("You find a fresh charge.")
            if held.get(here) in DEATHS:
                say(DEATHS[held[here]])
                if "harmless" not in TRAITS:
                    return


if "seeds-by-second" in TRAITS:
    random.seed(int(time.time()))
say("THE TROLL OF THE OLD MINE")
play()
while "again" in TRAITS and ask("Play again? (y/n)") == "y":
    play()
