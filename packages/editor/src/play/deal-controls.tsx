import type { Cave } from "@cave/engine/model";
import type { Fairness, GridRules } from "@cave/engine/play";
import type { VNode } from "preact";
import { ChoiceField, Field } from "../widgets/fields.js";
import { focusMap } from "../widgets/focus.js";
import type { Dealing } from "./record.js";

/** Each fairness as a menu names it. */
export const FAIRNESS_NAMES: Readonly<Record<Fairness | "", string>> = {
  "": "Any",
  winnable: "Winnable",
  "no-guess": "No guess",
};

const GRID_RULE_NAMES: Readonly<Record<GridRules, string>> = { cave: "Cave", uci: "UC Irvine", holder: "Holder" };

interface DealProps {
  readonly cave: Cave;
  readonly dealing: Dealing;
  readonly onChange: (part: Partial<Dealing>) => void;
}

/** Leaving the field deals the game, and the next keys are meant for that. */
function playOnEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !event.isComposing && focusMap()) event.preventDefault();
}

/** The fields that choose the deal. */
export function DealControls({ cave, dealing, onChange }: DealProps): VNode {
  const isYobs = cave.kind === "tunnels" && (dealing.tunnelRules ?? cave.rules) === "yob";
  const { "no-guess": _, ...yobsFairness } = FAIRNESS_NAMES;
  return (
    <div class="deal-fields">
      <Field label="Seed">
        {(id) => (
          <input
            id={id}
            value={dealing.seed}
            autocapitalize="off"
            onKeyDown={playOnEnter}
            onChange={(event) => onChange({ seed: event.currentTarget.value, world: "random" })}
          />
        )}
      </Field>
      {cave.kind === "grid" ? (
        <ChoiceField
          label="World"
          value={dealing.world}
          choices={{ own: "This one", random: "Random" }}
          onChange={(world) => onChange({ world, fair: undefined })}
        />
      ) : (
        <ChoiceField
          label="Rules"
          value={isYobs ? "yob" : dealing.classic ? "classic" : "full"}
          choices={{ full: "Full", classic: "Classic", yob: "Yob's 1973" }}
          onChange={(game) =>
            onChange({
              classic: game === "classic",
              tunnelRules: game === "yob" ? "yob" : "cave",
              ...(game === "yob" && dealing.fair === "no-guess" && { fair: "winnable" }),
            })
          }
        />
      )}
      {cave.kind === "grid" && (
        <ChoiceField
          label="Rules"
          value={dealing.gridRules ?? "cave"}
          choices={GRID_RULE_NAMES}
          onChange={(gridRules) => onChange({ gridRules })}
        />
      )}
      <ChoiceField
        label="Fairness"
        value={dealing.fair ?? ""}
        choices={isYobs ? yobsFairness : FAIRNESS_NAMES}
        onChange={(fair) => onChange({ fair: fair || undefined, world: "random" })}
      />
    </div>
  );
}
