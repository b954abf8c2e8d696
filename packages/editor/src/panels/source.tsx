import type { Format } from "@cave/engine/files";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { retyped, sourceIn } from "../state/design.js";
import { commit, design, endRun, report } from "../state/editor.js";
import { wantedLine } from "../state/screen.js";
import { FORMAT_NAMES } from "../storage/download.js";
import { origin } from "../storage/origins.js";
import { Button } from "../widgets/button.js";

const MOST_MARKS = 200;

/** The height of a line in pixels, which the style sheet also has. */
const LINE_HEIGHT = 20;

function showLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTo(0, (line - 4) * LINE_HEIGHT);
}

/** The cave as text or JSON. Typing here edits the map, and editing the map edits this. */
export function SourcePane(): VNode {
  const [chosen, choose] = useState<Format>();
  const area = useRef<HTMLTextAreaElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  const { source } = design.value;
  const names = FORMAT_NAMES[design.value.cave.kind];
  const isWritable = (candidate: Format): boolean => sourceIn(design.value, candidate) !== undefined;
  const usual = source?.format ?? (isWritable(origin.value.format) ? origin.value.format : "json");
  const format = chosen && !source?.isAhead && isWritable(chosen) ? chosen : usual;
  const text = sourceIn(design.value, format)?.text ?? "";
  useEffect(() => {
    if (wantedLine.value === undefined) return;
    if (format !== usual) return choose(undefined);
    showLine(area.current as HTMLTextAreaElement, wantedLine.value);
    wantedLine.value = undefined;
  }, [wantedLine.value, format]);

  const faults =
    source?.format === format
      ? report.value.diagnostics.filter(({ severity, line }) => severity === "error" && line)
      : [];
  const type = (typed: string): void => {
    choose(undefined);
    commit(retyped(design.value, typed, format, origin.value.format), "source");
  };
  return (
    <div class="source">
      <div class="row">
        {Object.entries({ ...names, [usual]: names[usual] ?? usual }).map(([name, words]) => (
          <Button
            key={name}
            isPressed={name === format}
            isDisabled={name !== format && (source?.isAhead || !isWritable(name as Format))}
            onClick={() => choose(name as Format)}
          >
            {words}
          </Button>
        ))}
      </div>
      <div class="code">
        <div class="margin" ref={margin} aria-hidden="true">
          {faults.slice(0, MOST_MARKS).map(({ line = 1 }, index) => (
            <mark key={index} style={{ top: `${(line - 1) * LINE_HEIGHT}px` }} />
          ))}
          <pre>
            {text
              .split("\n")
              .map((_, index) => index + 1)
              .join("\n")}
          </pre>
        </div>
        <textarea
          ref={area}
          aria-label="Source"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onScroll={(event) => margin.current?.style.setProperty("translate", `0 ${-event.currentTarget.scrollTop}px`)}
          onBlur={endRun}
        />
      </div>
    </div>
  );
}
