import { COUNTED_KINDS, type CountedKind, hazardsOf, roomsNeeded } from "@cave/engine/model";
import { count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { MAX_EDITED_ROOMS } from "../state/design.js";
import { applyEdit, endRun, withdrawRun } from "../state/editor.js";
import { ChoiceField } from "../widgets/fields.js";
import { Art } from "../widgets/icon.js";
import { NumberField } from "../widgets/number-field.js";
import { tunnelCave } from "./selection.js";

const LABELS: Readonly<Record<CountedKind, string>> = {
  spiders: "Spiders",
  pits: "Pits",
  bats: "Bats",
  supplies: "Supplies",
};

function setCount(kind: CountedKind, amount: number | undefined): void {
  const { [kind]: _, ...others } = hazardsOf(tunnelCave.value);
  const hazards = { spiders: 0, pits: 0, ...others, ...(amount !== undefined && { [kind]: amount }) };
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
  return (
    <>
      <div class="pairs">
        {COUNTED_KINDS.map((kind) => (
          <NumberField
            key={kind}
            label={
              <>
                <Art name={kind} />
                {LABELS[kind]}
              </>
            }
            value={hazards[kind]}
            max={MAX_EDITED_ROOMS}
            placeholder={kind === "bats" || kind === "supplies" ? "auto" : undefined}
            onChange={(amount) => setCount(kind, amount)}
            onWithdraw={() => withdrawRun(`count ${kind}`)}
            onSettle={endRun}
          />
        ))}
      </div>
      <meter class={needed > size ? "over" : ""} aria-label="Rooms taken" max={Math.max(size, 1)} value={needed} />
      <p class="small">
        With the start and the Wumpus, they{" "}
        {needed > size ? `need ${needed} rooms, and the cave has ${size}` : `take ${needed} of ${count(size, "room")}`}.
        {hazards.bats === undefined || hazards.supplies === undefined ? " Auto is one more room, if one is left." : ""}
      </p>
    </>
  );
}

/** The game that the cave is meant for, and its hazards. */
export function Hazards(): VNode {
  const { rules = "cave" } = tunnelCave.value;
  return (
    <section class="card">
      <h2>Hazards</h2>
      {rules === "yob" ? (
        <p class="small">
          Yob's game has two pits, two bat rooms and a Wumpus that wakes. You start in any empty room.
        </p>
      ) : (
        <Counts />
      )}
      <ChoiceField label="Rules" value={rules} choices={RULES_NAMES} onChange={setRules} />
    </section>
  );
}
