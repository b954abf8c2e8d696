import { SMALL, wheel } from "./caves.js";
import type { Table } from "./table.js";
import { type Verdict, verdict } from "./verdict.js";

/** With the Wumpus, these fill every room but the first. */
const FULL = { spiders: SMALL / 2 - 1, pits: SMALL / 2 - 1 };

/** A failure of `hazard-header`, if the program twice hangs on dealing a full cave. It may refuse one. */
export async function findFullCaveHang(table: Table): Promise<Verdict | undefined> {
  const message = `the program hangs on the header "${SMALL} ${FULL.spiders} ${FULL.pits}", whose hazards just fit`;
  const start = () =>
    table.play({ ...wheel(SMALL), counts: FULL }, (game) =>
      game.last.state === "hung" ? verdict("fail", message, game) : undefined,
    );
  return (await start()) && start();
}
