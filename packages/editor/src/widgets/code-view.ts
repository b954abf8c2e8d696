// The only module that imports CodeMirror. Import it with `import()`, so that it stays out of the first load.
import { type Diagnostic, narrowed } from "@cave/engine/model";
import { standardKeymap } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { activateHover, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";

/** A fault to underline, with a button for each fix. */
export interface Underline extends Pick<Diagnostic, "severity" | "message" | "line" | "column" | "endColumn"> {
  readonly quickFixes: readonly { readonly title: string; readonly apply: () => void }[];
}

/** What the user does in the view. It keeps no history of its own, so its owner handles undo too. */
export interface CodeListeners {
  readonly onType: (text: string) => void;
  /** The cursor was put somewhere else, or the focus left. */
  readonly onStopTyping: () => void;
  readonly onUndo: () => void;
  readonly onRedo: () => void;
}

const fromOwner = Annotation.define<true>();

const COLOURS = { error: "var(--fault)", warning: "var(--caution)", info: "var(--faint)" };

/** Every colour is one of the page's, so light and dark need no more. */
const THEME = EditorView.theme({
  "&": { position: "absolute !important", inset: 0, fontSize: "12.5px" },
  // A phone zooms in on a field with smaller letters.
  "@media (pointer: coarse)": { ".cm-content, .cm-gutters": { fontSize: "16px" } },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: 'ui-monospace, "SF Mono", Menlo, Consolas, monospace', lineHeight: 1.6 },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "none", color: "var(--faint)" },
  ".cm-gutter-lint": { width: "14px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.5em 2px 0" },
  ".cm-lint-marker": { width: "8px", height: "8px", borderRadius: "50%", content: "normal" },
  ".cm-specialChar": { color: "var(--fault)" },
  ".cm-tooltip": {
    maxWidth: "min(340px, 90vw)",
    overflow: "hidden",
    border: "1px solid var(--edge)",
    borderRadius: "8px",
    background: "var(--panel)",
    boxShadow: "var(--shadow)",
  },
  ".cm-diagnostic": { padding: "6px 10px", fontSize: "13px" },
  ".cm-diagnosticText": { display: "block" },
  ".cm-diagnosticAction": {
    minHeight: "var(--target)",
    margin: "6px 6px 2px 0",
    padding: "0 10px",
    border: "1px solid var(--edge)",
    borderRadius: "8px",
    background: "var(--field)",
    color: "var(--ink)",
    textAlign: "left",
  },
  ...Object.fromEntries(
    Object.entries(COLOURS).flatMap(([severity, colour]) => [
      [
        `.cm-lintRange-${severity}`,
        { background: "none", textDecoration: `underline wavy ${colour}`, textUnderlineOffset: "3px" },
      ],
      [`.cm-lint-marker-${severity}`, { background: colour }],
      [`.cm-diagnostic-${severity}`, { borderLeftColor: colour }],
    ]),
  ),
});

/** The range of text that a problem covers. One without columns takes its whole line. */
function rangeOf(doc: Text, { line = 1, column = 1, endColumn = Infinity }: Underline): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.min(to, from + column - 1), to: Math.min(to, from + endColumn - 1) };
}

/** A finger cannot hover, so a tap on a fault shows its fixes too, until the text changes or the cursor leaves it. */
function showFixes({ target }: MouseEvent, view: EditorView): void {
  const fault = target instanceof Element && target.closest(".cm-lintRange");
  if (!fault) return;
  const from = view.posAtDOM(fault);
  const to = from + fault.textContent.length;
  activateHover(view, from, 1, {
    until: ({ docChanged, selection }) =>
      docChanged || (selection !== undefined && (selection.main.head < from || selection.main.head > to)),
  });
}

/** A browser pastes where the selection is, not where the focus is. So the selection must leave with the focus. */
function releaseSelection({ contentDOM }: EditorView): void {
  const selection = getSelection();
  // The view is still the active element if the user only went to another window.
  if (document.activeElement !== contentDOM && contentDOM.contains(selection?.anchorNode ?? null))
    selection?.removeAllRanges();
}

/** A text with line numbers, wrapped lines and underlined faults. */
export class CodeView {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, label: string, listeners: CodeListeners) {
    const steps: Record<string, () => void> = { historyUndo: listeners.onUndo, historyRedo: listeners.onRedo };
    const extensions = [
      THEME,
      lineNumbers(),
      lintGutter(),
      highlightSpecialChars(),
      keymap.of(standardKeymap),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", "data-edits-cave": "" }),
      EditorView.domEventHandlers({
        blur: (_, view) => {
          releaseSelection(view);
          listeners.onStopTyping();
        },
        click: showFixes,
        // The page opens a dropped file, so it is not also typed in.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        // Undo from the browser's menu, or by a phone's gesture.
        beforeinput: ({ inputType }) => {
          steps[inputType]?.();
          return inputType in steps;
        },
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (transactions.some((each) => each.annotation(fromOwner))) return;
        if (docChanged) listeners.onType(state.doc.toString());
        else if (transactions.some((each) => each.isUserEvent("select"))) listeners.onStopTyping();
      }),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  /** Shows a text and its faults. Only what differs is replaced, so the cursor and the scroll stay. */
  show(text: string, underlines: readonly Underline[]): void {
    const { view } = this;
    const old = view.state.doc.toString();
    const changes = narrowed(old, { offset: 0, length: old.length, text }).map((edit) => ({
      from: edit.offset,
      to: edit.offset + edit.length,
      insert: edit.text,
    }));
    if (changes.length > 0) view.dispatch({ changes, annotations: fromOwner.of(true) });
    const diagnostics = underlines.map((underline) => ({
      ...rangeOf(view.state.doc, underline),
      severity: underline.severity === "note" ? ("info" as const) : underline.severity,
      message: underline.message,
      actions: underline.quickFixes.map(({ title, apply }) => ({
        name: title,
        apply: () => {
          view.focus();
          apply();
        },
      })),
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  /** Takes the focus, and selects a line in the middle of the view. */
  selectLine(line: number): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    this.view.focus();
    this.view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  destroy(): void {
    this.view.destroy();
  }
}
