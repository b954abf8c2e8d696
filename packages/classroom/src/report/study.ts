import type { Inspection } from "@cave/engine/check";
import { type OpenDocument, repairDocument } from "@cave/engine/edit";
import { type Cave, legibleCave, sizeOf, summarise } from "@cave/engine/model";
import { analyzeGridCave, analyzeTunnelCave, type Odds } from "@cave/engine/odds";
import { grouped } from "@cave/engine/wording";
import { markedMap } from "./marked-map.js";

/** The most rooms or cells of a cave that is drawn, repaired, analysed and compared in a class's report. */
const MOST_STUDIED_ROOMS = 200;

/** A file can be far larger than the cave in it, so its length has a limit too. */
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
  /** As much of the cave as can be read, with its errors. */
  readonly cave?: Cave;
  /** Its map as SVG with the faults marked, for a page that has the map's style and art. */
  readonly map?: string;
  /** Only for a cave with errors. */
  readonly repair?: RepairSummary;
  /** If the cave needs repair, these are the odds of the repaired cave. */
  readonly odds?: Odds;
  /** Why some of this is missing, as a sentence. */
  readonly whyIncomplete?: string;
}

/** One cave of a class. */
export interface ReportedCave extends Pick<Inspection, "totals"> {
  readonly report: Omit<Inspection["report"], "cave">;
  /** The number of its rooms or cells, if it can be read. */
  readonly size?: number;
  readonly summary?: string;
  /** Works out its map, repair and odds the first time it is called. Absent for the later caves of a huge class. */
  readonly study?: () => Study;
}

function oddsOf(cave: Cave, { options: { allow = [] } }: OpenDocument): Pick<Study, "odds" | "whyIncomplete"> {
  const withAllowed = { ...cave, allow: [...(cave.allow ?? []), ...allow] };
  const result = withAllowed.kind === "grid" ? analyzeGridCave(withAllowed) : analyzeTunnelCave(withAllowed);
  return result.ok
    ? { odds: result.value }
    : { whyIncomplete: `The odds cannot be worked out: ${result.error.message}.` };
}

/** The cave in a file, even if a line is garbled. Undefined if the file does not look like a cave. */
function legibleCaveOf({ draft, report }: OpenDocument): Cave | undefined {
  const isDoubtful = report.diagnostics.some(({ code, severity }) => code === "unclear-layout" && severity === "error");
  const cave = report.cave ?? (draft && !isDoubtful ? legibleCave(draft) : undefined);
  return cave && sizeOf(cave) > 0 ? cave : undefined;
}

/** Repairs a cave if it needs that, and works out its odds. */
function studyCave(document: OpenDocument, cave: Cave): Study {
  if (document.report.counts.error === 0) return { cave, ...oddsOf(cave, document) };
  const result = repairDocument(document, { standard: !document.reading.patch });
  if (!result.ok) return { cave, repair: { changes: [], remaining: [], whyNone: result.error.message } };
  const [changes, remaining] = [result.value.changes, result.value.remaining].map((each) =>
    each.map(({ message }) => message),
  );
  return { cave, repair: { changes, remaining }, ...(remaining.length === 0 && oddsOf(result.value.cave, document)) };
}

/** Puts off a cave's study until it is asked for. Large caves are skipped, to keep the report quick and small. */
function laterStudy(document: OpenDocument, cave: Cave | undefined): () => Study {
  if (!cave) return NO_STUDY;
  if (sizeOf(cave) > MOST_STUDIED_ROOMS || document.text.length > MOST_REPAIRED_LETTERS) return TOO_LARGE;
  let study: Study | undefined;
  return () => {
    study ??= { ...studyCave(document, cave), map: markedMap(cave, document.report.diagnostics) };
    return study;
  };
}

const NO_STUDY = (): Study => ({});
const TOO_LARGE = (): Study => ({
  whyIncomplete: `It is too large to be drawn, repaired, analysed or compared here: the limit is ${grouped(MOST_STUDIED_ROOMS)} rooms or cells, and a million characters.`,
});

/** What the report says of one cave. Unless `isStudied` is set, that is only its row in the table. */
export function reportOnCave(document: OpenDocument, isStudied: boolean): ReportedCave {
  const { cave: _, ...report } = document.report;
  const cave = legibleCaveOf(document);
  return {
    totals: document.inspection.totals,
    report: isStudied ? report : { ...report, diagnostics: [] },
    ...(cave && { size: sizeOf(cave), summary: summarise(cave) }),
    ...(isStudied && { study: laterStudy(document, cave) }),
  };
}
