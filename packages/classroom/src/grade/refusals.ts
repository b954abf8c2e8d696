// Orders that name a room which is not next door, and what the program does with the orders after them.
import { span } from "./caves.js";
import { type CheckResult, resultOf } from "./checks.js";
import type { Clue } from "./clue-words.js";
import { learnClues } from "./clues.js";
import type { Order } from "./game.js";
import type { Hunt } from "./hunt.js";
import type { RuleName } from "./rules.js";
import { learnShots } from "./shooting.js";
import type { Study } from "./study.js";

/** A bug that leaves the player in the far room does not show if the next order suits both rooms. */
const GAMES_A_SORT = 2;

/** Gets the player ready, and gives a room that is not next door. */
type Target = (hunt: Hunt) => Promise<number | undefined>;

const isFar = ({ model }: Hunt, room: number) => room !== model.room && !model.cave.tunnels(model.room).includes(room);

/** An empty room if one is known, so that a move which is allowed shows it. */
const farRoom: Target = async (hunt) => {
  const { cave, deal } = hunt.model;
  if (!(await hunt.setOut())) return undefined;
  const far = span(2, cave.size).filter((room) => isFar(hunt, room));
  return far.find((room) => deal.isEmpty(room)) ?? far[0];
};

const noRoom: Target = async (hunt) => ((await hunt.setOut()) ? hunt.model.cave.size + 7 : undefined);

const farHazard =
  (clues: readonly Clue[]): Target =>
  async (hunt) => {
    const lair = clues.length > 0 ? (await hunt.approach(clues))?.room : undefined;
    const isAway = (room: number) => lair !== undefined && !hunt.model.cave.tunnels(room).includes(lair);
    return lair && (await hunt.takeStand(isAway)) ? lair : undefined;
  };

/** Gives a far order of each sort, each followed by a move in one game and by a shot in another. */
async function overreach(study: Study, verb: Order["verb"], hazards: readonly Clue[]): Promise<void> {
  const sequels: Order["verb"][] = study.runner.controls.shoot ? ["move", "shoot"] : ["move"];
  for (const target of [farRoom, noRoom, ...(hazards.length > 0 ? [farHazard(hazards)] : [])])
    for (const sequel of sequels) {
      const script = async (hunt: Hunt) => {
        const refusal = await hunt.give(verb, await target(hunt));
        if (refusal?.state === "asked") await hunt.give(verb, hunt.emptyNextTo());
        await hunt.give(sequel, hunt.emptyNextTo());
        await hunt.give("move", hunt.emptyNextTo());
        return refusal;
      };
      const play = async () => (await study.play(study.web(), script)).result;
      await study.runner.gather(20, play, ({ length }) => length >= GAMES_A_SORT);
    }
}

function resultAfter(study: Study, rules: readonly RuleName[], orders: string): CheckResult {
  if (rules.some((rule) => study.tally(rule).kept === 0 || study.tally(rule).broken.length > 1))
    return resultOf("unknown", `Cave could not tell where the player was after ${orders}`);
  return resultOf("pass", `${orders} were refused, and the player stayed put`);
}

/** `far-move`. */
export async function checkFarMove(study: Study): Promise<CheckResult> {
  await study.once(learnClues);
  await study.ifPossible(learnShots);
  await overreach(
    study,
    "move",
    study.vocabulary.hazards.filter(({ effect }) => effect === "kills"),
  );
  return resultAfter(study, ["farMoveIsRefused", "moveAfterFarMove"], "moves to far rooms");
}

/** `far-shot`. Whether a refused shot costs an arrow is left open. */
export async function checkFarShot(study: Study): Promise<CheckResult> {
  await study.once(learnShots);
  const { wumpus } = study.vocabulary;
  await overreach(study, "shoot", wumpus ? [wumpus] : []);
  return resultAfter(study, ["farShotIsRefused", "moveAfterFarShot"], "shots into far rooms");
}
