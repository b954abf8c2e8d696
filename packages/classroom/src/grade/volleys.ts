// Learning from shots that miss: how the arrows run out, and which rooms refill them.
import type { Clue } from "./clue-words.js";
import type { Turn } from "./game.js";
import type { Hunt } from "./hunt.js";
import { ARROWS } from "./quiver.js";
import { KEYS_ADVICE, Undecided } from "./runner.js";
import type { Study } from "./study.js";

/** Enough to hear every wording of a miss, so that none is taken for the news that the arrows have run out. */
const VOLLEYS = 10;

/** Learns what a miss is like and how the arrows run out. Gives the runs of shots that showed it. */
export async function learnMisses(study: Study): Promise<Turn[][]> {
  if (!study.runner.controls.shoot) throw new Undecided(`no key that was tried made the program shoot; ${KEYS_ADVICE}`);
  const volley = async () => {
    const { result } = await study.play(study.web(), async (hunt) =>
      (await hunt.setOut()) ? hunt.miss(ARROWS + 2) : [],
    );
    return result.length > 0 ? result : undefined;
  };
  const volleys = await study.runner.gather(100, volley, ({ length }) => length >= VOLLEYS);
  if (volleys.length === 0) throw new Undecided("no safe room was reached from which to shoot");
  study.vocabulary.learnMisses(volleys);
  return volleys;
}

/** Those of the harmless clues that are about a supply room. */
export async function refillsIn(study: Study, clues: readonly Clue[]): Promise<Clue[]> {
  const supplies: Clue[] = [];
  await study.ifPossible(learnMisses);
  for (const clue of study.vocabulary.lastShot ? clues : []) {
    const visit = async (hunt: Hunt) => {
      const found = await hunt.approach([clue]);
      await hunt.miss(ARROWS - 1);
      if (!(await hunt.give("move", found?.room))) return undefined;
      await hunt.emptyQuiver();
      return hunt.model.quiver.supplyAmong !== undefined;
    };
    const refills = await study.runner.gather(
      30,
      async () => (await study.play(study.web(), visit)).result,
      ({ length }) => length >= 3,
    );
    if (refills.includes(true)) supplies.push(clue);
  }
  return supplies;
}
