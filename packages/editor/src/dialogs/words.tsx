// Import this with `import()`, so that it stays out of the first load.
import { HAZARDS, type HazardWords, hasClue, OCCUPANTS, type Words, wordsOf } from "@cave/engine/model";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { applyEdit, endRun } from "../state/editor.js";
import { closeDialog } from "../state/screen.js";
import { tunnelCave } from "../tunnels/selection.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { ChoiceField, Field, TextBox } from "../widgets/fields.js";
import { Art, Icon } from "../widgets/icon.js";

type Thing = keyof typeof HAZARDS | "arrow";

const ARTICLES = { the: "the", a: "a", an: "an", "": "None" };

/** A copy with one field changed, or without it. It is undefined if no field is left, so that nothing empty is saved. */
function withField<Fields extends object>(fields: Fields | undefined, key: string, value: unknown): Fields | undefined {
  const kept = Object.entries({ ...fields, [key]: value }).filter(([, each]) => each !== undefined);
  return kept.length > 0 ? (Object.fromEntries(kept) as Fields) : undefined;
}

function setWords(key: keyof Words, value: Words[keyof Words], run?: string): void {
  const { words: before, ...cave } = tunnelCave.value;
  const words = withField(before, key, value);
  applyEdit(words ? { ...cave, words } : cave, { run });
}

interface WordProps {
  readonly label: string;
  readonly value?: string;
  /** What the game says while the box is empty. */
  readonly placeholder: string;
  readonly onChange: (text: string | undefined) => void;
}

function WordField({ label, value = "", placeholder, onChange }: WordProps): VNode {
  return (
    <Field label={label}>
      {(id) => (
        <TextBox {...{ id, value, placeholder }} onChange={(text) => onChange(text || undefined)} onBlur={endRun} />
      )}
    </Field>
  );
}

function SentenceField({ label, name }: { label: string; name: "welcome" | "miss" | "win" }): VNode {
  return (
    <WordField
      label={label}
      value={tunnelCave.value.words?.[name]}
      placeholder={wordsOf(tunnelCave.value)[name].replaceAll("**", "")}
      onChange={(text) => setWords(name, text, `words ${name}`)}
    />
  );
}

function ThingFields({ thing }: { thing: Thing }): VNode {
  const own: HazardWords | undefined = tunnelCave.value.words?.[thing];
  const words = wordsOf(tunnelCave.value);
  const set = (key: keyof HazardWords, text: string | undefined, run?: string): void =>
    setWords(thing, withField(own, key, text), run);
  const field = (key: keyof HazardWords, label: string, placeholder: string): VNode => (
    <WordField
      {...{ label, placeholder }}
      value={own?.[key]}
      onChange={(text) => set(key, text, `words ${thing} ${key}`)}
    />
  );
  return (
    <>
      <div class="pairs">
        {field("name", "Name", words[thing].noun)}
        {thing !== "wumpus" && field("plural", "Plural", words[thing].plural)}
        <ChoiceField<string>
          label="Article"
          value={own?.article ?? "auto"}
          choices={{ auto: own?.article === undefined ? `Auto: ${words[thing].name}` : "Auto", ...ARTICLES }}
          onChange={(article) => set("article", article === "auto" ? undefined : article)}
        />
        {thing !== "arrow" && field("icon", "Icon", "An emoji")}
      </div>
      {thing === "arrow" ? (
        <>
          <SentenceField label="When a shot misses" name="miss" />
          <SentenceField label="When a shot hits" name="win" />
        </>
      ) : (
        <>
          {hasClue(thing) && field("clue", "Clue from the next room", words[thing].clue)}
          {hasClue(thing) && field("clueName", "What a hint calls the clue", words[thing].clueName)}
          {field("meet", "When the player walks in", words[thing].meet)}
        </>
      )}
    </>
  );
}

/** Edits the cave's own words, for one thing at a time. */
export function WordsDialog(): VNode {
  const [thing, setThing] = useState<Thing>("wumpus");
  return (
    <Dialog title="Words and icons">
      <p class="small">Give the game a theme of your own. A box that you leave empty uses the words shown in grey.</p>
      <SentenceField label="Welcome" name="welcome" />
      <div class="row kinds things">
        {([...OCCUPANTS, "arrow"] as const).map((each) => (
          <Button key={each} look="outlined" isPressed={each === thing} onClick={() => setThing(each)}>
            {each === "arrow" ? <Icon name="arrow" /> : <Art name={each} />}
            {each === "arrow" ? "Arrows" : HAZARDS[each].label}
          </Button>
        ))}
      </div>
      <ThingFields key={thing} thing={thing} />
      <div class="row end">
        <Button look="primary" onClick={closeDialog}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
