import {
  type Cave,
  DODECAHEDRON_ROOMS,
  drawSeed,
  generateGridCave,
  generateTunnelCave,
  MIN_ROOMS,
  PIT_CHANCE,
  type Shape,
  summarise,
} from "@cave/engine/caves";
import { readCave } from "@cave/engine/files";
import type { Fairness } from "@cave/engine/games";
import { capitalised, type Result } from "@cave/engine/wording";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { EMPTY_GRID } from "../grid/state.js";
import { FAIRNESS_NAMES } from "../play/deal-controls.js";
import { EMPTY_CAVE, MAX_EDITED_ROOMS, withinLimit } from "../state/design.js";
import { openCave, openReady, READY_CAVES } from "../storage/open.js";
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
  openCave(
    cave,
    cave.kind === "grid" ? { fileName: "world.json", format: "json" } : { fileName: "cave.txt", format: "text" },
  );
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
    const made = generate(seed);
    const result = made.ok ? withinLimit(made.value) : made;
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

function GridGenerator(): VNode {
  const [request, setRequest] = useState({
    width: 4,
    height: 4,
    percent: 100 * PIT_CHANCE,
    fair: "winnable" as "" | Fairness,
  });
  const change = (part: Partial<typeof request>): void => setRequest({ ...request, ...part });
  const { width, height, percent, fair } = request;
  const startEmpty = (): void => start(EMPTY_GRID);
  return (
    <Generator
      generate={(seed) => generateGridCave({ width, height, seed, pitChance: percent / 100, fair: fair || undefined })}
      onEmpty={startEmpty}
    >
      <NumberField label="Columns" value={width} min={1} onChange={(width) => change({ width })} />
      <NumberField label="Rows" value={height} min={1} onChange={(height) => change({ height })} />
      <NumberField label="Pit chance, %" value={percent} max={100} onChange={(percent) => change({ percent })} />
      <ChoiceField label="Fairness" value={fair} choices={FAIRNESS_NAMES} onChange={(fair) => change({ fair })} />
    </Generator>
  );
}

/** Starts a cave: generated, empty, or one of the ready ones. */
export function NewCaveDialog(): VNode {
  const [kind, setKind] = useState<Cave["kind"]>("tunnels");
  const ready = [...READY_CAVES].flatMap(([name, text]) => {
    const { cave } = readCave(text);
    return cave ? { name, cave } : [];
  });
  return (
    <Dialog title="New cave">
      <div class="row kinds">
        <Button look="outlined" icon="tunnel" isPressed={kind === "tunnels"} onClick={() => setKind("tunnels")}>
          Tunnel cave
        </Button>
        <Button look="outlined" icon="grid" isPressed={kind === "grid"} onClick={() => setKind("grid")}>
          Wumpus World
        </Button>
      </div>
      {kind === "grid" ? <GridGenerator /> : <TunnelGenerator />}
      <h3>Or start from a ready cave</h3>
      <ul class="listing">
        {ready
          .filter(({ cave }) => cave.kind === kind)
          .map(({ name, cave }) => (
            <li key={name}>
              <button type="button" class="entry" onClick={() => openReady(name)}>
                <strong>{name}</strong>
                <span class="small">{summarise(cave)}</span>
              </button>
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
