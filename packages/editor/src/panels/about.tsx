import type { VNode } from "preact";
import { applyEdit, cave, endRun } from "../state/editor.js";
import { Field } from "../widgets/fields.js";

function setText(key: "author" | "intro", text: string): void {
  const changed = { ...cave.value, [key]: text };
  if (text === "") delete changed[key];
  applyEdit(changed, { run: key });
}

/** The author and the intro, which the game and the handout show. */
export function AboutCard(): VNode {
  const { author = "", intro = "" } = cave.value;
  return (
    <section class="card about">
      <h2>For the player</h2>
      <Field label="Author">
        {(id) => (
          <input
            id={id}
            value={author}
            onInput={(event) => setText("author", event.currentTarget.value)}
            onBlur={endRun}
          />
        )}
      </Field>
      <Field label="Intro">
        {(id) => (
          <textarea
            id={id}
            rows={2}
            placeholder="Shown before the game, and on the handout"
            value={intro}
            onInput={(event) => setText("intro", event.currentTarget.value)}
            onBlur={endRun}
          />
        )}
      </Field>
    </section>
  );
}
