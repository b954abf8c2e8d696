import type { Cave } from "@cave/engine/caves";
import type { Fairness } from "@cave/engine/games";
import type { VNode } from "preact";
import { ChoiceField, Field } from "../widgets/fields.js";
import type { Dealing } from "./record.js";

/** Each fairness as a menu names it. */
export const FAIRNESS_NAMES: Readonly<Record<Fairness | "", string>> = {
  "": "Any",
  winnable: "Winnable",
  "no-guess": "No guess",
};

interface DealProps {
  readonly kind: Cave["kind"];
  readonly dealing: Dealing;
  readonly onChange: (part: Partial<Dealing>) => void;
}

/** The fields that choose the deal. */
export function DealControls({ kind, dealing, onChange }: DealProps): VNode {
  return (
    <div class="deal-fields">
      <Field label="Seed">
        {(id) => (
          <input
            id={id}
            value={dealing.seed}
            autocapitalize="off"
            onChange={(event) => onChange({ seed: event.currentTarget.value, world: "random" })}
          />
        )}
      </Field>
      {kind === "grid" ? (
        <ChoiceField
          label="World"
          value={dealing.world}
          choices={{ own: "This one", random: "Random" }}
          onChange={(world) => onChange({ world, fair: undefined })}
        />
      ) : (
        <ChoiceField
          label="Game"
          value={dealing.classic ? "classic" : "full"}
          choices={{ full: "Full", classic: "Classic" }}
          onChange={(game) => onChange({ classic: game === "classic" })}
        />
      )}
      <ChoiceField
        label="Fairness"
        value={dealing.fair ?? ""}
        choices={FAIRNESS_NAMES}
        onChange={(fair) => onChange({ fair: fair || undefined, world: "random" })}
      />
    </div>
  );
}
