import { type Cave, generateTunnelCave, type Result, readCave, type Shape } from "@cave/engine";
import { MIN_ROOMS } from "@cave/engine/cave/limits";
import { summarise } from "@cave/engine/cave/summary";
import { DODECAHEDRON_ROOMS } from "@cave/engine/generate/regular";
import { drawSeed } from "@cave/engine/random/random";
import { capitalised } from "@cave/engine/wording/phrases";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { EMPTY_CAVE, MAX_EDITED_ROOMS } from "../state/design.js";
import { openCave, openContent } from "../storage/open.js";
import { READY_CAVES } from "../storage/ready-caves.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { ChoiceField, Field, Form, NumberField } from "../widgets/fields.js";

const SHAPE_NAMES: Readonly<Record<Shape, string>> = {
  planar: "No crossings",
  random: "Random",
  ring: "Ring",
  dodecahedron: "Dodecahedron",
};

function start(cave: Cave): void {
  openCave(cave, { fileName: "cave.txt", format: "text" });
}

interface GeneratorProps {
  readonly generate: (seed: string) => Result<Cave>;
  readonly onEmpty: () => void;
  readonly children: ComponentChildren;
}

function Generator({ generate, onEmpty, children }: GeneratorProps): VNode {
  const [seed, setSeed] = useState(drawSeed);
  const [refusal, setRefusal] = useState("");
  const submit = (): void => {
    const result = generate(seed);
    if (result.ok) start(result.value);
    else setRefusal(`${capitalised(result.error.message)}.`);
  };
  return (
    <Form className="stack" onSubmit={submit}>
      <div class="pairs">
        {children}
        <Field label="Seed">
          {(id) => <input id={id} required value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />}
        </Field>
      </div>
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <div class="row end">
        <Button look="outlined" onClick={onEmpty}>
          Start empty
        </Button>
        <Button look="primary" icon="dice">
          Generate
        </Button>
      </div>
    </Form>
  );
}

function TunnelGenerator(): VNode {
  const [request, setRequest] = useState({ rooms: 20, shape: "planar" as Shape, spiders: 2, pits: 1 });
  const change = (part: Partial<typeof request>): void => setRequest({ ...request, ...part });
  return (
    <Generator generate={(seed) => generateTunnelCave({ ...request, seed })} onEmpty={() => start(EMPTY_CAVE)}>
      <NumberField
        label="Rooms"
        value={request.rooms}
        min={MIN_ROOMS}
        max={MAX_EDITED_ROOMS}
        onChange={(rooms) => change({ rooms })}
      />
      <ChoiceField
        label="Shape"
        value={request.shape}
        choices={SHAPE_NAMES}
        onChange={(shape) => change({ shape, ...(shape === "dodecahedron" && { rooms: DODECAHEDRON_ROOMS }) })}
      />
      <NumberField label="Spiders" value={request.spiders} onChange={(spiders) => change({ spiders })} />
      <NumberField label="Pits" value={request.pits} onChange={(pits) => change({ pits })} />
    </Generator>
  );
}

/** Starts a cave: generated, empty, or one of the ready ones. */
export function NewCaveDialog(): VNode {
  return (
    <Dialog title="New cave">
      <TunnelGenerator />
      <h3>Or start from a ready cave</h3>
      <ul class="listing">
        {[...READY_CAVES].map(([name, text]) => (
          <li key={name}>
            <button type="button" class="entry" onClick={() => openContent(text, name)}>
              <strong>{name}</strong>
              <span class="small">{summarise(readCave(text).cave as Cave)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
