import { count, grouped } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { checkClass, classArrivals } from "../state/class-check.js";
import { download } from "../storage/download.js";
import { Button } from "../widgets/button.js";
import { ThemeButton } from "../widgets/theme.js";
import { CaveDetails, ClassTable } from "./caves.js";
import { abandon, progress, report, type ShownReport, skipTheRest, trouble } from "./checking.js";
import "./class.css";
import { leaveReport } from "./show-cave.js";

const PRIVATE = "Nothing leaves this computer. The files are checked here, in your browser.";

/** Where the teacher was in the report, so that coming back from a cave leads to the same place. */
let place: { readonly arrivals: unknown; readonly top: number; readonly focusId: string } | undefined;

function pick(options: { multiple: true } | { webkitdirectory: true }): void {
  const input = Object.assign(document.createElement("input"), { type: "file" }, options);
  input.onchange = () => input.files?.length && checkClass([...input.files]);
  input.click();
}

function Chooser(): VNode {
  return (
    <section class="stack drop-zone">
      <h2>Drop the hand-ins here</h2>
      <p>
        Use the zip from Canvas, Moodle or Blackboard as it is, or a folder, or many files at once. Cave finds the caves
        in text files and Word documents, and tells you which are valid.
      </p>
      <div class="row">
        <Button look="primary" onClick={() => pick({ multiple: true })}>
          Choose a zip or files
        </Button>
        <Button look="outlined" onClick={() => pick({ webkitdirectory: true })}>
          Choose a folder
        </Button>
      </div>
      <p>
        <b>{PRIVATE}</b>
      </p>
      <p class="small">When you choose a folder, your browser may call it an upload. Nothing is sent anywhere.</p>
    </section>
  );
}

function Progress({ doing, noun, children }: { doing: string; noun: string; children: VNode }): VNode {
  const { done = 0, total } = progress.value ?? {};
  return (
    <div class="row class-progress">
      <span>{total ? `${doing}: ${grouped(done)} of ${count(total, noun)}` : `${doing}…`}</span>
      <progress aria-label={doing} max={total} value={total && done} />
      {children}
    </div>
  );
}

function Reading(): VNode {
  return (
    <section class="stack">
      <h2>Checking the hand-ins</h2>
      <Progress doing="Reading" noun="file">
        <Button look="outlined" onClick={() => abandon()}>
          Cancel
        </Button>
      </Progress>
      <p class="small">{PRIVATE}</p>
    </section>
  );
}

function Report({ shown }: { shown: ShownReport }): VNode {
  const { title, summary, rows, unchecked, files } = shown;
  return (
    <>
      <section class="stack">
        <h2>{title}</h2>
        <p>{rows.length > 0 ? summary : "No caves were found in these files."}</p>
        <div class="row">
          {rows.length > 0 && (
            <>
              <Button
                look="outlined"
                icon="save"
                isDisabled={!files}
                onClick={() => files && download(files.page, "class-report.html")}
              >
                Save the page
              </Button>
              <Button
                look="outlined"
                icon="save"
                isDisabled={!files}
                onClick={() => files && download(files.csv, "class-report.csv")}
              >
                Save as CSV
              </Button>
            </>
          )}
          <Button onClick={() => abandon()}>Check another class</Button>
        </div>
        {files ? (
          <p class="row class-progress small">{PRIVATE}</p>
        ) : (
          <Progress doing="Maps and odds" noun="cave">
            <Button look="outlined" label="Finish now, so that you can save the report" onClick={skipTheRest}>
              Skip the rest
            </Button>
          </Progress>
        )}
      </section>
      {rows.length > 0 && <ClassTable shown={shown} />}
      {unchecked && (
        <section>
          <h2>Not checked</h2>
          <div class="class-words" dangerouslySetInnerHTML={{ __html: unchecked }} />
        </section>
      )}
      {rows.map((row, index) => (
        <CaveDetails key={index} row={row} index={index} />
      ))}
    </>
  );
}

/** "Check a class": choosing the hand-ins, the progress, and then the report. */
export function ClassScreen(): VNode {
  const [arrivals, shown] = [classArrivals.value, report.value];
  const main = useRef<HTMLElement>(null);
  document.title = "Check a class – Cave";
  useLayoutEffect(() => {
    const before = place?.arrivals === arrivals ? place : undefined;
    const element = main.current as HTMLElement;
    element.scrollTop = before?.top ?? 0;
    (document.getElementById(before?.focusId ?? "") ?? element).focus({ preventScroll: true });
    return () => {
      place = { arrivals, top: element.scrollTop, focusId: document.activeElement?.id ?? "" };
    };
  }, [arrivals, shown === undefined]);
  return (
    <div class="class-check">
      <header class="top">
        <Button icon="back" label="Back to the editor" onClick={leaveReport}>
          Editor
        </Button>
        <h1>Check a class</h1>
        <ThemeButton />
      </header>
      <main ref={main} tabIndex={-1}>
        <p class="unseen-text" role="status">
          {shown && (shown.files ? "The report is finished." : shown.summary)}
        </p>
        {trouble.value && (
          <section class="refusal class-trouble" role="alert">
            {trouble.value}
          </section>
        )}
        {shown ? <Report shown={shown} /> : arrivals ? <Reading /> : <Chooser />}
      </main>
    </div>
  );
}
