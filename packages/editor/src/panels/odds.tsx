import { pinnedRooms, type Result } from "@cave/engine/model";
import {
  finePercent,
  type GridAnalysis,
  isComputed,
  type Nudge,
  narrateRoute,
  narrateShape,
  ODDS_WORDS,
  type TunnelAnalysis,
} from "@cave/engine/odds";
import { setUp } from "@cave/engine/play";
import { capitalised } from "@cave/engine/wording";
import { computed, effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { runOdds } from "../jobs/odds.js";
import { runJob } from "../jobs/run.js";
import { applyEdit, cave, design, work } from "../state/editor.js";
import { isPlaying, notify, sentences } from "../state/screen.js";
import { goToRooms, tunnelCave } from "../tunnels/selection.js";
import { Button } from "../widgets/button.js";
import { DangerKey } from "./danger-key.js";

/** Whether a search for a harder or an easier cave is running. */
const nudging = signal<Nudge | undefined>(undefined);

let cancelJob: (() => void) | undefined;

/** Gives up the search, and leaves the cave as it is. */
function stopNudging(): void {
  cancelJob?.();
  nudging.value = undefined;
}

/** Finds the swap that changes the bot's odds most, and applies it as one undo step. */
function nudgeOdds(nudge: Nudge, classic: boolean): void {
  stopNudging();
  const [from, { rooms }] = [design.value, tunnelCave.value];
  const stopJob = runJob(
    "nudge",
    { cave: tunnelCave.value, nudge, classic },
    {
      onDone: (result) => {
        stopNudging();
        if (!result.ok) return notify({ text: sentences(result.error) });
        const { cave, before, after } = result.value;
        const changed = [...rooms.keys()].filter((at) => `${rooms[at].tunnels}` !== `${cave.rooms[at].tunnels}`);
        if (!applyEdit(cave, { andThen: () => goToRooms(changed) })) return;
        const said = `${capitalised(nudge)}: the bot's odds went from ${finePercent(before)} to ${finePercent(after)}.`;
        notify({ text: said });
      },
    },
  );
  // The answer is a whole cave, so it would undo any edit made meanwhile, and end a game.
  const stopWatching = effect(() => {
    if (design.value !== from || isPlaying.value) stopNudging();
  });
  cancelJob = () => {
    stopJob();
    stopWatching();
  };
  nudging.value = nudge;
}

type Analysis = TunnelAnalysis | GridAnalysis;

/** A burst of edits is analysed once, when it pauses. */
const PAUSE_MS = 250;
const LONGEST_ROUTE_SHOWN = 40;

const isClassic = signal(false);
const isShowingDanger = signal(false);

/** Changes only with what the odds depend on, so moving or describing a room starts no work. */
const question = computed(() => {
  const of = cave.value;
  const inputs =
    of.kind === "grid"
      ? { ...of, name: "", author: "", intro: "" }
      : [of.allow, of.rules, of.hazards, of.placement, of.rooms.map(({ id, tunnels }) => [id, tunnels])];
  return JSON.stringify([work.value, isClassic.value, inputs]);
});

interface Answer {
  readonly question: string;
  readonly game: string;
  readonly isPinned: boolean;
  readonly result: Result<Analysis>;
  /** The last odds of the same game, to show what the edits since have done. */
  readonly earlier?: Analysis;
}

function Nudges(): VNode {
  return (
    <div class="row">
      {(["harder", "easier"] as const).map((nudge) => (
        <Button
          key={nudge}
          look="outlined"
          label={`Make the cave ${nudge} by swapping two tunnels`}
          isPressed={nudging.value === nudge || undefined}
          onClick={() => nudging.value === nudge || nudgeOdds(nudge, isClassic.value)}
        >
          {nudging.value === nudge ? "Wait…" : capitalised(nudge)}
        </Button>
      ))}
    </div>
  );
}

function TunnelOdds({ now, answer }: { now: TunnelAnalysis; answer: Answer }): VNode {
  const { earlier, isPinned } = answer;
  return (
    <>
      {now.deaths && isShowingDanger.value && (
        <DangerKey deaths={now.deaths} isStale={answer.question !== question.value} />
      )}
      <dl class="figures">
        {ODDS_WORDS.map(({ key, name, meaning }) => {
          const share = now[key];
          const change = (share ?? 0) - (earlier?.[key] ?? share ?? 0);
          return !isComputed(share) ? null : (
            <div key={key} title={meaning} class="odds" style={{ "--share": `${100 * share}%` }}>
              <dt>{name}</dt>
              <dd>
                {Math.abs(change) > Math.max(now.margin, 0.0005) && (
                  <span class={change > 0 ? "rise" : "fall"}>
                    {change > 0 ? "+" : "−"}
                    {(100 * Math.abs(change)).toFixed(1)}{" "}
                  </span>
                )}
                {finePercent(share)}
              </dd>
            </div>
          );
        })}
      </dl>
      {now.notComputed && <p class="small">{now.notComputed}</p>}
      <div class="odds-foot">
        <details class="small">
          <summary>
            {now.method === "exact" ? "Exact" : `Estimate, ±${finePercent(now.margin)}`},{" "}
            {isPinned ? "with your pins" : "for all games"}
          </summary>
          {isPinned &&
            "Only games with your pinned hazards in their rooms are counted. The player does not know about the pins. "}
          {narrateShape(now.shape)
            .map(([name, value]) => `${name}: ${value}.`)
            .join(" ")}
        </details>
        {!now.notComputed && <Nudges />}
      </div>
    </>
  );
}

function GridOdds({ now }: { now: GridAnalysis }): VNode {
  const route = narrateRoute(now.noGuessRoute ?? now.route ?? []);
  return (
    <>
      <p>
        {now.noGuess
          ? "It can be won without a guess."
          : now.winnable
            ? now.notComputed
              ? `It can be won. ${now.notComputed}`
              : "It can be won, but it takes a guess."
            : "It cannot be won."}
      </p>
      {route.length > 0 && (
        <p class="small">
          Route: {route.slice(0, LONGEST_ROUTE_SHOWN).join(", ")}
          {route.length > LONGEST_ROUTE_SHOWN && " …"}
        </p>
      )}
    </>
  );
}

function whyNoOdds(answer: Answer | undefined): string {
  if (!answer || answer.result.ok) return "Calculating…";
  return answer.result.error.code === "worker"
    ? sentences(answer.result.error)
    : "The odds show once the cave is valid.";
}

/** How fair the cave is, worked out in the background after each edit that could change it. */
export function OddsCard(): VNode {
  const [answer, setAnswer] = useState<Answer>();
  const asked = question.value;
  useEffect(() => {
    const of = cave.value;
    const rules = of.kind === "tunnels" ? of.rules : undefined;
    // The box for the classic game is not shown under other rules, so it must not count there.
    const classic = isClassic.value && !rules;
    const game = `${work.value} ${classic} ${rules}`;
    const played = of.kind === "tunnels" ? setUp(of, { classic }) : undefined;
    const isPinned = played?.ok === true && pinnedRooms(played.value).length > 0;
    const onDone = (result: Result<Analysis>): void =>
      setAnswer((last) => ({
        question: asked,
        game,
        isPinned,
        result,
        earlier: last?.game !== game ? undefined : last.result.ok ? last.result.value : last.earlier,
      }));
    let cancel = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      cancel = runOdds(of, classic, onDone);
    }, PAUSE_MS);
    return () => cancel();
  }, [asked]);

  const now = answer?.result.ok ? answer.result.value : undefined;
  return (
    <section class="card" aria-label="Odds" aria-busy={answer?.question !== asked}>
      <div class="card-head">
        <h2>Odds</h2>
        {cave.value.kind === "tunnels" && (
          <label class="check small" title="Shade each room by how often Cave's bot dies there">
            <input
              type="checkbox"
              checked={isShowingDanger.value}
              onChange={(event) => {
                isShowingDanger.value = event.currentTarget.checked;
              }}
            />
            Danger map
          </label>
        )}
        {cave.value.kind === "tunnels" && !cave.value.rules && (
          <label class="check small" title="Without bats and supplies">
            <input
              type="checkbox"
              checked={isClassic.value}
              onChange={(event) => {
                stopNudging();
                isClassic.value = event.currentTarget.checked;
              }}
            />
            Classic game
          </label>
        )}
      </div>
      {!now && <p class="small">{whyNoOdds(answer)}</p>}
      {answer && now && ("shape" in now ? <TunnelOdds now={now} answer={answer} /> : <GridOdds now={now} />)}
    </section>
  );
}
