import { reasonsAgainst } from "@cave/engine/check";
import { repairDocument } from "@cave/engine/edit";
import { drawRoom, drawTunnels, mapOf, tunnelPath } from "@cave/engine/map";
import { boxAround, MIN_ROOMS, ok, type Result, type TunnelCave, tunnelsOf } from "@cave/engine/model";
import { capitalised, count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Drawing, MAP_ID } from "../canvas/canvas.js";
import { edited } from "../state/design.js";
import { checkDesign, commit, design } from "../state/editor.js";
import { type Plan, withEnoughRooms, withFixedDocument } from "../state/repair.js";
import { closeDialog, focusSoon, notify, sentences } from "../state/screen.js";
import { tunnelCave } from "../tunnels/selection.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

const MOST_LISTED = 200;

/** Repairs the current design as `cave fix` would. A cave with too few rooms first gets more. */
function planRepair(): Result<Plan> {
  const { cave } = design.value;
  const enough = cave.kind === "tunnels" && cave.rooms.length < MIN_ROOMS ? withEnoughRooms(cave) : undefined;
  const start = enough ? edited(design.value, enough) : design.value;
  const check = checkDesign(start);
  const repair = repairDocument(check.document);
  if (!repair.ok) return repair;
  const added = cave.kind === "tunnels" && enough ? enough.rooms.slice(cave.rooms.length) : [];
  const changes = [
    ...added.map(({ id }) => ({
      message: `added room ${id}, because a cave needs at least four rooms`,
      isEntry: false,
    })),
    ...repair.value.changes,
  ];
  return ok({
    design: withFixedDocument(start, check, repair.value.document),
    changes,
    remaining: repair.value.remaining,
  });
}

/** The repaired map, with the tunnels that are new or newly two-way picked out. */
function Preview({ cave }: { cave: TunnelCave }): VNode {
  // Rooms may have been renumbered, so tunnels are matched by where their ends are.
  const placeOf = ({ rooms }: TunnelCave, { from, to }: { from: number; to: number }): string =>
    [from, to]
      .map((index) => JSON.stringify(rooms[index].position))
      .sort()
      .join();
  const before = new Set(
    tunnelsOf(tunnelCave.value).flatMap((tunnel) => (tunnel.isOneWay ? [] : placeOf(tunnelCave.value, tunnel))),
  );
  const caveMap = mapOf(cave);
  const fresh = caveMap.tunnels.filter((tunnel) => !before.has(placeOf(cave, tunnel)));
  const { left, top, right, bottom } = boxAround(caveMap.rooms, 70);
  return (
    <svg
      class="preview map"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      role="img"
      aria-label={`The repaired cave, with ${count(fresh.length, "new tunnel")} in green`}
    >
      <Drawing svg={drawTunnels(caveMap)} />
      <path class="fresh" d={fresh.map((tunnel) => tunnelPath(caveMap, tunnel)).join("")} />
      <Drawing svg={caveMap.rooms.map((room) => drawRoom(room)).join("")} />
    </svg>
  );
}

/** Previews the changes of "Fix all" or of one unsafe fix, and says which are guesses. */
export function RepairDialog({ title, plan: { design, changes, remaining } }: { title: string; plan: Plan }): VNode {
  const { cave } = design;
  const reasons = reasonsAgainst(changes);
  const apply = (): void => {
    closeDialog();
    commit(design);
    focusSoon(MAP_ID);
  };
  return (
    <Dialog title={title} isWide>
      {reasons.map((reason) => (
        <p key={reason} class="refusal">
          This repair is unsafe: {reason}. Check it before you apply it.
        </p>
      ))}
      <div class="fix-all">
        {cave.kind === "tunnels" && <Preview cave={cave} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <ul tabIndex={0} aria-label="Changes">
          {changes.slice(0, MOST_LISTED).map(({ message, whyUnsafe }, index) => (
            <li key={index}>
              {capitalised(message)} {whyUnsafe && <span class="refusal">(unsafe)</span>}
            </li>
          ))}
          {changes.length > MOST_LISTED && <li>… and {count(changes.length - MOST_LISTED, "more change")}</li>}
          {changes.length === 0 && <li>No tunnel needs changing.</li>}
        </ul>
      </div>
      {remaining.slice(0, 3).map((left) => (
        <p key={left.message} class="refusal">
          Cave cannot fix this for you: {sentences(left)}
        </p>
      ))}
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Cancel
        </Button>
        <Button look="primary" onClick={apply}>
          Apply
        </Button>
      </div>
    </Dialog>
  );
}

/** Works out the whole repair and previews it, or says why there is none. */
export function FixAllDialog(): VNode | null {
  const plan = useMemo(planRepair, []);
  useEffect(() => {
    if (plan.ok) return;
    closeDialog();
    notify({ text: sentences(plan.error), isError: true });
  }, [plan]);
  return plan.ok ? <RepairDialog title="Fix all problems" plan={plan.value} /> : null;
}
