import { FORMATS, type Format } from "@cave/engine/formats";
import type { Diagnostic } from "@cave/engine/model";
import { capitalised } from "@cave/engine/wording";
import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { retyped, sourceIn, withCodesAllowed } from "../state/design.js";
import { commit, design, designCheck, endRun, stepBack, stepForward } from "../state/editor.js";
import { fixesFor } from "../state/repair.js";
import { notify, sentences, wantedLine } from "../state/screen.js";
import { documentOf, type Source } from "../state/source.js";
import { offeredFormats } from "../storage/download.js";
import { origin } from "../storage/origins.js";
import { Button } from "../widgets/button.js";
import type { CodeView, Underline } from "../widgets/code-view.js";
import { startFix } from "./problems.js";

const MOST_UNDERLINED = 200;

/** The problems that have a place in the text that is shown, which need not be the one that the editor checked. */
function underlinesIn(shown: Source): Underline[] {
  const { isOfSource, report } = designCheck.value;
  const isChecked = (isOfSource && shown === design.value.source) || report.diagnostics.length === 0;
  const { diagnostics } = isChecked ? report : withCodesAllowed(documentOf(shown), design.value.cave).report;
  // A fix is an edit of the text that was checked, so it comes from the same problem there.
  const checkedOf = (found: Diagnostic): Diagnostic | undefined =>
    isChecked
      ? found
      : report.diagnostics.find(({ code, message }) => code === found.code && message === found.message);
  return diagnostics
    .filter(({ line }) => line)
    .slice(0, MOST_UNDERLINED)
    .map((diagnostic) => {
      const checked = checkedOf(diagnostic);
      const fixes = checked ? fixesFor(checked) : [];
      return {
        ...diagnostic,
        message: capitalised(diagnostic.message),
        quickFixes: fixes.map((fix) => ({ title: capitalised(fix.title), apply: () => startFix(fix) })),
      };
    });
}

/** Loads the code view, and puts it in an element. It is "failed" if it cannot be fetched. */
function useCodeView(
  host: RefObject<HTMLElement | null>,
  onType: (text: string) => void,
): CodeView | "failed" | undefined {
  const [view, setView] = useState<CodeView | "failed">();
  const latest = useRef(onType);
  latest.current = onType;
  useEffect(() => {
    let made: CodeView | undefined;
    const listeners = {
      onType: (text: string) => latest.current(text),
      onStopTyping: endRun,
      onUndo: stepBack,
      onRedo: stepForward,
    };
    import("../widgets/code-view.js").then(
      (loaded) => {
        made = host.current ? new loaded.CodeView(host.current, "Source", listeners) : undefined;
        setView(made);
      },
      () => setView("failed"),
    );
    return () => made?.destroy();
  }, []);
  return view;
}

/** The cave as text or JSON. Typing here edits the map, and editing the map edits this. */
export function SourcePane(): VNode {
  const [chosen, choose] = useState<Format>();
  const host = useRef<HTMLDivElement>(null);
  const { source } = design.value;
  const offered = offeredFormats(design.value.cave.kind);
  const isWritable = (candidate: Format): boolean => sourceIn(design.value, candidate) !== undefined;
  const usual = source?.format ?? (isWritable(origin.value.format) ? origin.value.format : "json");
  const format = chosen && !source?.isAhead && isWritable(chosen) ? chosen : usual;
  const view = useCodeView(host, (typed) => {
    const next = retyped(design.value, typed, format, origin.value.format);
    if (next.ok) {
      choose(undefined);
      commit(next.value, "source");
    } else {
      notify({ text: sentences(next.error) });
      show();
    }
  });
  const ready = view === "failed" ? undefined : view;
  const show = (): void => {
    const shown = sourceIn(design.value, format);
    ready?.show(shown?.text ?? "", shown ? underlinesIn(shown) : []);
  };
  useLayoutEffect(show, [ready, design.value, format]);
  useLayoutEffect(() => {
    if (!ready || wantedLine.value === undefined) return;
    if (format !== usual) return choose(undefined);
    ready.selectLine(wantedLine.value);
    wantedLine.value = undefined;
  }, [ready, wantedLine.value, format]);

  return (
    <div class="source">
      <div class="row">
        {[...new Set([...offered, usual])].map((name) => (
          <Button
            key={name}
            isPressed={name === format}
            isDisabled={name !== format && (source?.isAhead || !isWritable(name))}
            onClick={() => choose(name)}
          >
            {FORMATS[name].title}
          </Button>
        ))}
      </div>
      {view === "failed" && (
        <p role="alert">
          Source could not be loaded. Check that the website or the cave edit command is still running, and reload.
        </p>
      )}
      <div class="code" ref={host} />
    </div>
  );
}
