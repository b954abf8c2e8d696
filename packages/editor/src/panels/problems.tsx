import { LineIndex } from "@cave/engine/formats";
import type { Diagnostic } from "@cave/engine/model";
import { ALLOWABLE_CODES, isInside, summarise, summariseFaults } from "@cave/engine/model";
import { capitalised, count } from "@cave/engine/wording";
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { thenToMap } from "../canvas/canvas.js";
import { goToCell, gridCave } from "../grid/state.js";
import { allow, disallow } from "../state/allow.js";
import { cave, design, report } from "../state/editor.js";
import { fixesFor, type QuickFix } from "../state/repair.js";
import { closeDialog, dialog, sentences, sideTab, wantedLine } from "../state/screen.js";
import { origin } from "../storage/origins.js";
import { goToRooms, tunnelCave } from "../tunnels/selection.js";
import { Button } from "../widgets/button.js";
import { Icon } from "../widgets/icon.js";
import { onDemand } from "../widgets/on-demand.js";
import { fileError, lineOf, wouldNotPass } from "./file-check.js";

const MOST_SHOWN = 50;
const LONGEST_QUOTE = 40;
const RANK = { error: 0, warning: 1, note: 2 };

const RepairDialog = onDemand({
  name: "The preview of the repair",
  load: async () => (await import("../dialogs/fix-all.js")).RepairDialog,
  leave: closeDialog,
});

const FixAllDialog = onDemand({
  name: "Fix all",
  load: async () => (await import("../dialogs/fix-all.js")).FixAllDialog,
  leave: closeDialog,
});

/** Makes a safe fix at once, and shows an unsafe one first. */
export function startFix({ apply, plan }: QuickFix): void {
  if (plan) dialog.value = <RepairDialog title="Check this fix" plan={plan()} />;
  else apply();
}

/** Goes to a problem's room, or to its line if that is where it must be fixed. */
function goTo({ code, rooms, cells = [], line }: Diagnostic): void {
  const cell = cells.find((each) => isInside(gridCave.value, each));
  if (cell) goToCell(cell);
  const wanted = code === "unreachable-room" ? rooms : rooms.slice(0, 1);
  const indexes = tunnelCave.value.rooms.flatMap(({ id }, index) => (wanted.includes(id) ? index : []));
  goToRooms(indexes);
  const isOnMap = (indexes.length > 0 || cell !== undefined) && code !== "syntax";
  if (isOnMap ? sideTab.value !== "source" : line === undefined && cells.length === 0) return;
  sideTab.value = "source";
  wantedLine.value = line;
}

const sourceLines = computed(() => design.value.source && new LineIndex(design.value.source.text));

/** A line's number and how it begins. The words find it in a Word document, which shows no line numbers. */
function Place({ line }: { line: number }): VNode {
  const words = sourceLines.value?.lineText(line).trim() ?? "";
  return (
    <span class="small place">
      Line {line}
      {words && <code>: {words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words}</code>}
    </span>
  );
}

function Problem({ diagnostic }: { diagnostic: Diagnostic }): VNode {
  const { severity, code, message, help } = diagnostic;
  const quickFixes = fixesFor(diagnostic);
  const line = lineOf(diagnostic);
  return (
    <li class={`problem ${severity}`}>
      <button type="button" onClick={() => goTo({ ...diagnostic, line })}>
        <Icon name={severity === "note" ? "info" : "alert"} />
        <span>
          <strong>{capitalised(message)}</strong>
          {line !== undefined && <Place line={line} />}
          <span class="small">{capitalised(help.replaceAll("`", ""))}</span>
          <code>
            {severity}[{code}]
          </code>
        </span>
      </button>
      {quickFixes.map((fix, index) => (
        <Button
          key={fix.title}
          look={index === 0 && severity === "error" ? "primary" : "outlined"}
          label={`Fix: ${fix.title}`}
          onClick={fix.plan ? () => startFix(fix) : thenToMap(fix.apply)}
        >
          {quickFixes.length > 1 ? capitalised(fix.title) : "Fix"}
        </Button>
      ))}
      {severity !== "note" && ALLOWABLE_CODES.includes(code) && (
        <Button onClick={thenToMap(() => allow([code]))}>Keep it on purpose</Button>
      )}
    </li>
  );
}

/** One line for a kind of problem that is kept on purpose, with a button to report it again. */
function AllowedCode({ code }: { code: string }): VNode {
  return (
    <li class="allowed small">
      <span>
        Kept on purpose: <code>{code}</code>
      </span>
      <Button look="outlined" label={`Report ${code} as a problem again`} onClick={thenToMap(() => disallow(code))}>
        Report again
      </Button>
    </li>
  );
}

/** Says why the file that Save writes fails the check, when the editor has no error to show. */
function WhyFileFails({ error }: { error: Diagnostic }): VNode {
  const { fileName } = origin.value;
  if (!cave.value.allow?.includes(error.code))
    return (
      <p class="small">
        Line {error.line} of {fileName} would have an error. {sentences(error)}
      </p>
    );
  return (
    <p class="small">
      {fileName} cannot record that a problem is kept on purpose, so <code>cave validate</code> will reject it. Before
      you hand it in, press “Report again” and fix the problem. Only a JSON file can record it.
    </p>
  );
}

function previewFixAll(): void {
  dialog.value = <FixAllDialog />;
}

/** The validator's diagnostics, kept up to date with every edit. */
export function Problems(): VNode {
  const { valid, counts, diagnostics } = report.value;
  const allowed = [...new Set(cave.value.allow)];
  const listed = diagnostics.filter(({ code }) => !allowed.includes(code));
  const shown = listed.toSorted((first, second) => RANK[first.severity] - RANK[second.severity]).slice(0, MOST_SHOWN);
  const faultCounts = summariseFaults(counts);
  const hasFixableError =
    cave.value.kind === "tunnels" &&
    !design.value.source?.isAhead &&
    diagnostics.some((each) => each.severity === "error" && fixesFor(each).length > 0);
  const hidden = counts.error + counts.warning + counts.note - (diagnostics.length - listed.length) - shown.length;
  const passes = valid && !wouldNotPass.value;
  const errors = valid ? "The saved file would not pass" : faultCounts;
  return (
    <section class="problems" aria-label="Problems">
      <div class="card-head">
        <h2 class={passes ? "verdict good" : "verdict bad"} aria-live="polite">
          <Icon name={passes ? "check" : "alert"} />
          {passes ? `Valid cave${faultCounts && `, with ${faultCounts}`}` : errors}
        </h2>
        {hasFixableError && (
          <Button look="outlined" onClick={previewFixAll}>
            Fix all
          </Button>
        )}
      </div>
      {passes && <p class="small">{summarise(cave.value)}</p>}
      {valid && fileError.value && <WhyFileFails error={fileError.value} />}
      {shown.length + allowed.length > 0 && (
        <ul>
          {shown.map((diagnostic, index) => (
            <Problem key={index} diagnostic={diagnostic} />
          ))}
          {hidden > 0 && <li class="small">… and {count(hidden, "more problem")}</li>}
          {allowed.map((code) => (
            <AllowedCode key={code} code={code} />
          ))}
        </ul>
      )}
    </section>
  );
}
