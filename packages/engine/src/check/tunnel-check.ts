import type { Reading } from "../formats/reading.js";
import type { Revision } from "../formats/revision.js";
import type { Code } from "../model/codes.js";
import type { Finding, Path } from "../model/diagnostic.js";
import { isLegible, type Typed } from "../model/draft.js";
import { EXITS } from "../model/tunnel-cave.js";
import { capitalised, list, quoted } from "../wording/phrases.js";
import { type Findings, mending } from "./findings.js";
import { Safety } from "./safety.js";
import type { Correction } from "./survey/corrections.js";
import { repairEverything, reviseNumber, reviseTunnels } from "./survey/revisions.js";
import { CODE_OF_FAULT, type EntryKind, type Survey } from "./survey/survey.js";

/** A rule looks at a tunnel cave and adds what it finds. */
export type Rule = (check: TunnelCheck) => void;

/** One faulty number in a room's list of tunnels. */
export interface FaultyEntry {
  readonly slot: number;
  /** Which of the room's entries it is. */
  readonly position: number;
  /** The number of its room. */
  readonly from: number;
  /** The number that it names. */
  readonly to: Typed;
}

function shown(typed: Typed): string {
  return isLegible(typed) ? `${typed}` : quoted(typed);
}

/**
 * What the rules share. A typo breaks both ends of a tunnel, and the repair plan knows which end has
 * the typo, so this class reports that end and mentions the other within the same diagnostic.
 */
export class TunnelCheck {
  private wholeRepair?: { revision: Revision; whyUnsafe?: string };
  private safety?: Safety;

  constructor(
    readonly survey: Survey,
    readonly reading: Reading,
    readonly findings: Findings,
  ) {}

  /** The path to a slot's room, or to a part of it. */
  pathOf(slot: number, ...part: Path): Path {
    return ["rooms", this.survey.numbering.indexes[slot], ...part];
  }

  /** Whether a diagnostic with the code `reported` may replace one with `hidden`. An allowed code must not hide an error. */
  mayCover(reported: Code, hidden: Code): boolean {
    return !this.findings.allows(reported) || this.findings.allows(hidden);
  }

  /** Whether some diagnostic that may cover `hidden` already tells `slot` to list `target`. */
  isToldToList(slot: number, target: number, hidden: Code): boolean {
    const { survey } = this;
    if (!survey.plan?.joins(slot, target)) return false;
    if (survey.isLost(slot)) return this.mayCover("room-count", hidden);
    if (!this.findings.allowsAny && survey.keepsSoundEntries(slot)) return true;
    const { position } = survey.correctionsOf(slot).find((correction) => correction.target === target) ?? {};
    const reported = position === undefined ? "neighbour-count" : CODE_OF_FAULT[survey.entryAt(slot, position)];
    return reported !== undefined && this.mayCover(reported, hidden);
  }

  /** Whether a room's only typo is a missing or an extra space, as in "2 13 5" for "2 1 3 5". */
  hasSpacingTypo(slot: number): boolean {
    const { tunnels } = this.survey.roomAt(slot);
    if (!this.survey.plan || Math.abs(tunnels.length - EXITS) !== 1) return false;
    const digits = tunnels.join("");
    const planned = this.survey.plan.exitsOf(slot).map((target) => String(this.survey.labelOf(target)));
    return (
      planned.length === EXITS &&
      planned.some((first, index) => {
        const [second, third] = planned.toSpliced(index, 1);
        return digits === first + second + third || digits === first + third + second;
      })
    );
  }

  /** Whether a room's number ran into its first tunnel or was left out, as in "43 5 9" for "4 3 5 9". That is one typo. */
  hasShiftedLine(slot: number): boolean {
    const { survey } = this;
    const { id } = survey.roomAt(slot);
    const isOffByOne = Math.abs(survey.countAt(slot) - EXITS) === 1;
    return isOffByOne && id !== survey.labelOf(slot) && survey.plan !== undefined && !this.findings.allowsAny;
  }

  /** Whether a room has two entries run together, as in "2 1.3 5". That is one typo, reported at that entry. */
  hasFusedEntry(slot: number): boolean {
    const { survey } = this;
    if (survey.countAt(slot) !== EXITS - 1 || !survey.plan || this.findings.allowsAny) return false;
    return survey.targetsOf(slot).includes(-1) && !this.hasSpacingTypo(slot);
  }

  /** Help for a room whose number should be `label`. */
  helpForNumber(label: number): string {
    const slot = this.survey.numbering.slotOf(label);
    const exits = this.hasShiftedLine(slot) && this.survey.plan?.exitsOf(slot).sort((first, second) => first - second);
    const change = exits
      ? `the line to "${[slot, ...exits].map((each) => this.survey.labelOf(each)).join(" ")}"`
      : `${shown(this.survey.roomAt(slot).id)} to ${label}`;
    return `change ${change}. The cave has no room ${label} yet.`;
  }

  /** A fix that makes a revision. `slots` are the rooms whose tunnels it corrects. */
  fix(title: string, revise: () => Revision, slots: readonly number[] = []): Finding["mend"] {
    return mending(this.reading, title, revise, () => {
      this.safety ??= new Safety(this.survey, this.reading);
      return this.safety.ofRooms(slots);
    });
  }

  /** The fix for a room's tunnels. */
  fixTunnels(slot: number): Finding["mend"] {
    const { survey } = this;
    return () => {
      const corrections = survey.correctionsOf(slot);
      if (corrections.length === 0) return undefined;
      const steps = corrections.map(({ position, target }) => {
        if (position === undefined) return `add ${survey.labelOf(target as number)}`;
        const old = shown(survey.roomAt(slot).tunnels[position]);
        return target === undefined ? `remove ${old}` : `change ${old} to ${survey.labelOf(target)}`;
      });
      return this.fix(capitalised(list(steps)), () => reviseTunnels(survey, slot), [slot])?.();
    };
  }

  /** The fix for a room whose number should be `label`. */
  fixNumber(label: number): Finding["mend"] {
    const slot = this.survey.numbering.slotOf(label);
    const isShifted = this.hasShiftedLine(slot);
    return this.fix(`Make it room ${label}`, () => reviseNumber(this.survey, slot, isShifted), isShifted ? [slot] : []);
  }

  /** A fix that is the whole repair, for a fault that cannot be fixed apart from the others. */
  fixEverything(title: string, namesTunnels = false): Finding["mend"] {
    const { survey, reading } = this;
    const repair = (): NonNullable<TunnelCheck["wholeRepair"]> => {
      if (this.wholeRepair) return this.wholeRepair;
      const whole = repairEverything(survey.draft, survey.declared, survey.allows);
      const whyUnsafe = new Safety(whole.survey, reading).ofRooms(whole.rooms.keys());
      this.wholeRepair = { revision: whole.revision(), whyUnsafe };
      return this.wholeRepair;
    };
    const wholeTitle = survey.isSound || namesTunnels ? title : `${title}, and fix the tunnels`;
    return mending(
      reading,
      wholeTitle,
      () => repair().revision,
      () => repair().whyUnsafe,
    );
  }

  private isCovered(slot: number, position: number, code: Code): boolean {
    const { survey } = this;
    if (code === "syntax") return false;
    if (survey.countAt(slot) !== EXITS && this.mayCover("neighbour-count", code)) {
      const correction = survey.correctionAt(slot, position);
      if (correction && (correction.target === undefined || this.hasSpacingTypo(slot) || this.hasShiftedLine(slot)))
        return true;
    }
    return code === "one-way-tunnel" && this.isToldToList(survey.targetAt(slot, position), slot, code);
  }

  /** Reports each entry with this fault that no other diagnostic covers. */
  reportEntries(fault: EntryKind, describe: (entry: FaultyEntry) => Finding): void {
    const code = CODE_OF_FAULT[fault] as Code;
    this.survey.forEachEntry(fault, (slot, position) => {
      if (this.isCovered(slot, position, code)) return;
      this.findings.add(code, () => {
        const entry = {
          slot,
          position,
          from: this.survey.labelOf(slot),
          to: this.survey.roomAt(slot).tunnels[position],
        };
        const correction = this.survey.correctionAt(slot, position);
        const finding = describe(entry);
        return {
          at: this.pathOf(slot, "tunnels", position),
          rooms: [entry.from, entry.to].filter(isLegible),
          mend: this.fixTunnels(slot),
          ...finding,
          related: [...(finding.related ?? []), ...this.evidenceFor(slot, correction ? [correction] : [])],
        };
      });
    });
  }

  /** The places where the suggested rooms list this one. */
  evidenceFor(slot: number, corrections: readonly Correction[]): NonNullable<Finding["related"]> {
    const { survey } = this;
    return corrections.flatMap(({ target }) => {
      if (target === undefined || target === slot || !survey.lists(target, slot)) return [];
      const message = `room ${survey.labelOf(target)} lists ${survey.labelOf(slot)} here`;
      return [{ message, at: this.pathOf(target, "tunnels", survey.positionOf(target, slot)) }];
    });
  }

  /** Why `slot` should list `target`, as a whole sentence. */
  reasonFor(slot: number, target: number): string {
    const [from, to] = [this.survey.labelOf(slot), this.survey.labelOf(target)];
    if (target === slot) return "A cave with an odd number of rooms needs one tunnel from a room to itself.";
    if (this.survey.lists(target, slot))
      return `Room ${to} has a tunnel to room ${from}, so room ${from} needs one back.`;
    return `Room ${to} needs another tunnel too.`;
  }

  /** Help that says which number to write instead. It is `otherwise` if the plan has none. */
  helpFor({ slot, position, to }: FaultyEntry, otherwise: string): string {
    const { survey } = this;
    const target = survey.correctionAt(slot, position)?.target;
    if (target === undefined) return otherwise;
    if (!this.hasFusedEntry(slot))
      return `change ${shown(to)} to ${survey.labelOf(target)}. ${this.reasonFor(slot, target)}`;
    const both = survey.correctionsOf(slot).map((correction) => survey.labelOf(correction.target as number));
    return `change ${shown(to)} to "${both.join(" ")}". The room is one tunnel short, so this is probably two numbers.`;
  }
}
