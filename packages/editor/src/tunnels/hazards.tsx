import {
  COUNTED_KINDS,
  type CountedKind,
  EXTRA_KINDS,
  hazardsOf,
  isExtra,
  MAX_EDITED_ROOMS,
  roomsNeeded,
  wordsOf,
  YOB_HAZARDS,
} from "@cave/engine/model";
import { count, list } from "@cave/engine/wording";
import type { VNode } from "preact";
import { headerCountsExtras } from "../state/design.js";
import { applyEdit, design, endRun, withdrawRun } from "../state/editor.js";
import { ChoiceField } from "../widgets/fields.js";
import { Art } from "../widgets/icon.js";
import { NumberField } from "../widgets/number-field.js";
import { tunnelCave } from "./selection.js";

function setCount(kind: CountedKind, amount: number | undefined): void {
  const hazards = { ...hazardsOf(tunnelCave.value), [kind]: amount ?? 0 };
  if (amount === undefined && isExtra(kind)) delete hazards[kind];
  applyEdit({ ...tunnelCave.value, hazards }, { run: `count ${kind}` });
}

/** The tunnel games as a menu names them. */
export const RULES_NAMES = { cave: "Cave's own", yob: "Yob's 1973" } as const;

function setRules(rules: keyof typeof RULES_NAMES): void {
  const { rules: _, ...plain } = tunnelCave.value;
  applyEdit(rules === "yob" ? { ...plain, rules } : plain);
}

/** The hazard counts, and how much of the cave they fill. */
function Counts(): VNode {
  const hazards = hazardsOf(tunnelCave.value);
  const [needed, size] = [roomsNeeded(hazards), tunnelCave.value.rooms.length];
  const added = EXTRA_KINDS.flatMap((kind) =>
    hazards[kind] === undefined ? count(1, wordsOf(tunnelCave.value)[kind].unit) : [],
  );
  return (
    <>
      <div class="pairs">
        {COUNTED_KINDS.map((kind) => (
          <NumberField
            key={kind}
            label={
              <>
                <Art name={kind} />
                {wordsOf(tunnelCave.value)[kind].label}
              </>
            }
            value={hazards[kind] ?? (isExtra(kind) ? undefined : 0)}
            max={MAX_EDITED_ROOMS}
            placeholder={isExtra(kind) && !headerCountsExtras(design.value) ? "auto" : undefined}
            onChange={(amount) => setCount(kind, amount)}
            onWithdraw={() => withdrawRun(`count ${kind}`)}
            onSettle={endRun}
          />
        ))}
      </div>
      <meter class={needed > size ? "over" : ""} aria-label="Rooms taken" max={Math.max(size, 1)} value={needed} />
      <p class="small">
        With the start and {wordsOf(tunnelCave.value).wumpus.name}, they{" "}
        {needed > size ? `need ${needed} rooms, and the cave has ${size}` : `take ${needed} of ${count(size, "room")}`}.
        {added.length > 0 && ` Left blank, the game adds ${list(added)} if there is space.`}
      </p>
    </>
  );
}

/** The game that the cave is meant for, and its hazards. */
export function Hazards(): VNode {
  const { rules = "cave" } = tunnelCave.value;
  const yobsCounts = COUNTED_KINDS.flatMap((kind) =>
    YOB_HAZARDS[kind] ? count(YOB_HAZARDS[kind], wordsOf(tunnelCave.value)[kind].unit) : [],
  );
  return (
    <section class="card">
      <h2>Hazards</h2>
      {rules === "yob" ? (
        <p class="small">
          Yob's game has {list(yobsCounts)}, and {wordsOf(tunnelCave.value).wumpus.name} can wake and move. You start in
          any empty room.
        </p>
      ) : (
        <Counts />
      )}
      <ChoiceField label="Rules" value={rules} choices={RULES_NAMES} onChange={setRules} />
    </section>
  );
}
