import type { Inspection } from "@cave/engine/check";
import type { OpenDocument } from "@cave/engine/edit";
import { repairDocument } from "@cave/engine/edit";
import { type Cave, legibleCave, sizeOf, summarise } from "@cave/engine/model";
import type { Odds } from "@cave/engine/odds";
import { analyzeGridCave, analyzeTunnelCave } from "@cave/engine/odds";
import { grouped } from "@cave/engine/wording";

/** The most rooms or cells of a cave that is drawn, repaired, analysed and compared in a class's report. */
const MOST_STUDIED_ROOMS = 200;

/** A file can be far larger than the cave that was made out in it. */
const MOST_REPAIRED_LETTERS = 1_000_000;

/** What a repair would do, in words. */
export interface RepairSummary {
  readonly changes: readonly string[];
  /** The errors that it leaves. */
  readonly remaining: readonly string[];
  readonly whyNone?: string;
}

/** What is worked out about one cave of a class. */
export interface Study {
  /** As much as can be made out, faults and all. */
  readonly cave?: Cave;
  /** Only for a cave with errors. */
  readonly repair?: RepairSummary;
  /** Those of the repaired cave, if it needs repair. */
  readonly odds?: Odds;
  /** Why some of this is missing, as a sentence. */
  readonly whyIncomplete?: string;
}

/** One cave of a class. It keeps none of its file's text. */
export interface ReportedCave extends Pick<Inspection, "totals"> {
  readonly name: string;
  readonly report: Omit<Inspection["report"], "cave">;
  /** Its rooms or cells, if it can be made out. */
  readonly size?: number;
  readonly summary?: string;
  readonly study?: Study;
}

function oddsOf(cave: Cave, { options: { allow = [] } }: OpenDocument): Pick<Study, "odds" | "whyIncomplete"> {
  const meant = { ...cave, allow: [...(cave.allow ?? []), ...allow] };
  const result = meant.kind === "grid" ? analyzeGridCave(meant) : analyzeTunnelCave(meant);
  return result.ok ? { odds: result.value } : { whyIncomplete: `No odds: ${result.error.message}.` };
}

/** The cave that a file plainly holds, even if a line of it is garbled. */
function legibleCaveOf({ draft, report }: OpenDocument): Cave | undefined {
  const isDoubtful = report.diagnostics.some(({ code, severity }) => code === "unclear-layout" && severity === "error");
  const cave = report.cave ?? (draft && !isDoubtful ? legibleCave(draft) : undefined);
  return cave && sizeOf(cave) > 0 ? cave : undefined;
}

/** Repairs a cave if it needs that, and works out its odds. The work is bounded by leaving large caves alone. */
function studyCave(document: OpenDocument, cave: Cave | undefined): Study {
  if (!cave) return {};
  if (sizeOf(cave) > MOST_STUDIED_ROOMS || document.text.length > MOST_REPAIRED_LETTERS)
    return {
      whyIncomplete: `It is too large to be drawn, repaired, analysed or compared here: the limit is ${grouped(MOST_STUDIED_ROOMS)} rooms or cells, and a million letters.`,
    };
  if (document.report.counts.error === 0) return { cave, ...oddsOf(cave, document) };
  const result = repairDocument(document, { standard: !document.reading.patch });
  if (!result.ok) return { cave, repair: { changes: [], remaining: [], whyNone: result.error.message } };
  const [changes, remaining] = [result.value.changes, result.value.remaining].map((each) =>
    each.map(({ message }) => message),
  );
  return { cave, repair: { changes, remaining }, ...(remaining.length === 0 && oddsOf(result.value.cave, document)) };
}

/** What the report says of one cave. Unless `isStudied` is set, that is only its row in the table. */
export function reportOnCave(document: OpenDocument, name: string, isStudied: boolean): ReportedCave {
  const { cave: _, ...report } = document.report;
  const cave = legibleCaveOf(document);
  return {
    name,
    totals: document.inspection.totals,
    report: isStudied ? report : { ...report, diagnostics: [] },
    ...(cave && { size: sizeOf(cave), summary: summarise(cave) }),
    ...(isStudied && { study: studyCave(document, cave) }),
  };
}
