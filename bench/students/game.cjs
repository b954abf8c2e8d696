// Takes either header, and asks through readline. bench/students.js fills in TRAITS with a dialect and at most one bug.
const TRAITS = "";
const has = (trait) => TRAITS.split(" ").includes(trait);
const terminal = require("node:readline").createInterface({ input: process.stdin, output: process.stdout });
const [header, ...lines] = require("node:fs").readFileSync("cave.txt", "utf8").trim().split("\n");
const [size, spiders = 2, pits = has("two-pits") ? 2 : 1] = header.split(" ").map(Number);
const rooms = [];
for (let at = 0; at < (has("ten-rooms") ? Math.min(size, 10) : size); at++) {
  const [id, ...tunnels] = lines[2 * at].split(" ").map(Number);
  rooms[id] = { tunnels, description: lines[2 * at + 1] };
}
const CLUES = { wumpus: "You smell the Wumpus.", spiders: "You hear clicking.", pit: "You feel a draft." };
const [MOVE, SHOOT] = has("digits") ? "10" : "MS";

const between = (low, high) => low + Math.floor(Math.random() * (high - low + 1));
const pause = () => has("sleeps") && new Promise((resolve) => setTimeout(resolve, 400));

// A line that arrives while no question is open is lost.
async function ask(prompt) {
  const answer = await new Promise((resolve) => terminal.question(prompt + (has("inline") ? " " : "\n"), resolve));
  return has("one-case") ? answer : answer.toUpperCase();
}

function deal() {
  const things = [...Array(spiders).fill("spiders"), ...Array(pits).fill("pit"), ...["bats", "supplies"].filter(has)];
  const top = has("low-rooms") ? Math.min(size, 10) : size - Number(has("not-last"));
  const held = new Map();
  for (const thing of has("no-wumpus") ? things : ["wumpus", ...things]) {
    let room;
    do room = between(has("room-one") ? 1 : 2, top);
    while (held.has(room) || (has("full-cave") && held.size === size - 2));
    held.set(room, thing);
  }
  return held;
}

async function play() {
  const held = deal();
  let [here, arrows] = [1, 3];
  for (;;) {
    const { tunnels, description } = rooms[here];
    console.log(`You are in room ${here} with ${arrows} arrows.\n${description}\nTunnels: ${tunnels.join(", ")}`);
    const near = tunnels.map((room) => held.get(room)).filter((thing) => thing !== "pit" || !has("no-pit-clue"));
    for (const thing of has("clue-twice") ? near : new Set(near)) if (CLUES[thing]) console.log(CLUES[thing]);
    const verb = await ask(has("digits") ? "Type 1 to move, 0 to shoot:" : "(M)ove or (S)hoot?");
    if (verb !== MOVE && verb !== SHOOT) continue;
    if (verb === SHOOT && arrows <= 0 && !has("endless-arrows")) {
      console.log("You have nothing to shoot.");
      continue;
    }
    let room = Number(await ask("Which room?"));
    while (has("asks-room") && !tunnels.includes(room)) room = Number(await ask("Too far. Which room?"));
    if (!tunnels.includes(room) && !(verb === SHOOT && has("far-shot"))) {
      console.log("Too far.");
      if (verb === MOVE && has("far-move")) here = room;
      if (verb === SHOOT && has("refusal-costs")) arrows--;
    } else if (verb === SHOOT) {
      arrows--;
      console.log(held.get(room) === "wumpus" ? "You got the Wumpus!" : "Missed.");
      if (held.get(room) === "wumpus" && !has("plays-on")) return;
      if (arrows === 0 && has("empty-loses") && !has("endless-arrows")) return console.log("No arrows. You lose.");
    } else {
      here = room;
      if (held.get(room) === "bats") console.log("Bats snatch you up!");
      while (held.get(room) === "bats" && here === room) here = between(1, size);
      if (held.get(here) === "supplies") arrows = 3;
      if (CLUES[held.get(here)] && !has("harmless")) return console.log(`Killed by the ${held.get(here)}.`);
    }
  }
}

(async () => {
  console.log("Hunt the Wumpus");
  await pause();
  do await play();
  while (has("again") && (await ask("Play again? (Y/N)")) === "Y");
  terminal.close();
})();
