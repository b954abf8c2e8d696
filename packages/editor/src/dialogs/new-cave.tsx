import { readCave } from "@cave/engine/check";
import { resizeGrid } from "@cave/engine/edit";
import { fixedSizeOf, generateGridCave, generateTunnelCave, type Shape } from "@cave/engine/generate";
import {
  type Cave,
  drawSeed,
  MAX_EDITED_ROOMS,
  MIN_ROOMS,
  ok,
  PIT_CHANCE,
  type Point,
  type Result,
  storable,
  summarise,
  TUNNEL_LENGTH,
  type TunnelCave,
  withinLimit,
} from "@cave/engine/model";
import type { Fairness } from "@cave/engine/play";
import { capitalised } from "@cave/engine/wording";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { EMPTY_GRID, sideLimits } from "../grid/state.js";
import { FAIRNESS_NAMES } from "../play/deal-controls.js";
import { EMPTY_CAVE } from "../state/design.js";
import { openCave, openReady, READY_CAVES } from "../storage/open.js";
import { onSpiral } from "../tunnels/clear-spot.js";
import { RULES_NAMES } from "../tunnels/hazards.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { ChoiceField, Field, Form } from "../widgets/fields.js";
import { NumberField } from "../widgets/number-field.js";

const SHAPE_NAMES: Readonly<Record<Shape, string>> = {
  planar: "No crossings",
  random: "Random",
  ring: "Ring",
  dodecahedron: "Dodecahedron",
  moebius: "Möbius strip",
  beads: "String of beads",
  hex: "Hex net",
  dendrite: "Dendrite",
  "one-way": "One-way lattice",
};

function start(cave: Cave): void {
  if (cave.kind === "grid") openCave(cave, { fileName: "world.json", format: "json" });
  // A text file cannot record allowed problems, or which rules the cave uses.
  else if (cave.allow || cave.rules) openCave(cave, { fileName: "cave.json", format: "json" });
  else openCave(cave, { fileName: "cave.txt", format: "text" });
}

interface GeneratorProps {
  readonly generate: (seed: string) => Result<Cave>;
  readonly makeEmpty: (seed: string) => Result<Cave>;
  readonly children: ComponentChildren;
}

function Generator({ generate, makeEmpty, children }: GeneratorProps): VNode {
  const [seed, setSeed] = useState(drawSeed);
  const [refusal, setRefusal] = useState("");
  const fields = useRef<HTMLDivElement>(null);
  const submit = (make: GeneratorProps["generate"]): void => {
    if (!fields.current?.closest("form")?.reportValidity()) return;
    const made = make(seed);
    const result = made.ok ? withinLimit(made.value) : made;
    if (result.ok) start(result.value);
    else setRefusal(`${capitalised(result.error.message)}.`);
  };
  return (
    <Form className="stack" onSubmit={() => submit(generate)}>
      <div class="pairs" ref={fields}>
        {children}
        <Field label="Seed">
          {(id) => <input id={id} required value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />}
        </Field>
      </div>
      <p class="refusal" role="alert">
        {refusal || "\u00a0"}
      </p>
      <div class="row end">
        <Button look="outlined" onClick={() => submit(makeEmpty)}>
          Start empty
        </Button>
        <Button look="primary" icon="dice">
          Generate
        </Button>
      </div>
    </Form>
  );
}

const USUAL_ROOMS = 20;

/** Described rooms with no tunnels yet, or no rooms at all if no number was asked for. */
function caveWithoutTunnels(
  rooms: number | undefined,
  hazards: TunnelCave["hazards"],
  seed: string,
): Result<TunnelCave> {
  if (rooms === undefined) return ok({ ...EMPTY_CAVE, hazards });
  const made = generateTunnelCave({ rooms, seed, spiders: 0, pits: 0 });
  if (!made.ok) return made;
  const placeOf = (index: number): Point => storable(onSpiral({ x: 0, y: 0 }, index + 1, TUNNEL_LENGTH));
  const unjoined = made.value.rooms.map((room, index) => ({ ...room, tunnels: [], position: placeOf(index) }));
  return ok({ ...EMPTY_CAVE, hazards, rooms: unjoined });
}

function TunnelGenerator(): VNode {
  const [request, setRequest] = useState({
    rooms: undefined as number | undefined,
    shape: "planar" as Shape,
    spiders: 2,
    pits: 1,
  });
  const change = (part: Partial<typeof request>): void => setRequest({ ...request, ...part });
  const { rooms, shape, spiders, pits } = request;
  const [rules, setRules] = useState<keyof typeof RULES_NAMES>("cave");
  const counts = rules === "yob" ? undefined : { spiders, pits };
  const ruled = (made: Result<TunnelCave>): Result<Cave> =>
    made.ok && rules === "yob" ? ok({ ...made.value, rules }) : made;
  return (
    <Generator
      generate={(seed) => ruled(generateTunnelCave({ ...counts, shape, rooms: rooms ?? USUAL_ROOMS, seed }))}
      makeEmpty={(seed) => ruled(caveWithoutTunnels(rooms, { spiders, pits }, seed))}
    >
      <NumberField
        label="Rooms"
        value={rooms}
        placeholder={`${USUAL_ROOMS}`}
        min={MIN_ROOMS}
        max={MAX_EDITED_ROOMS}
        onChange={(rooms) => change({ rooms })}
      />
      <ChoiceField
        label="Shape"
        value={request.shape}
        choices={SHAPE_NAMES}
        onChange={(shape) => change({ shape, rooms: fixedSizeOf(shape) ?? request.rooms })}
      />
      {counts && (
        <>
          <NumberField
            label="Spiders"
            value={spiders}
            max={MAX_EDITED_ROOMS}
            onChange={(spiders) => change({ spiders })}
          />
          <NumberField label="Pits" value={pits} max={MAX_EDITED_ROOMS} onChange={(pits) => change({ pits })} />
        </>
      )}
      <ChoiceField label="Rules" value={rules} choices={RULES_NAMES} onChange={setRules} />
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
  return (
    <Generator
      generate={(seed) => generateGridCave({ width, height, seed, pitChance: percent / 100, fair: fair || undefined })}
      makeEmpty={() => resizeGrid(EMPTY_GRID, { width, height })}
    >
      <NumberField label="Columns" value={width} {...sideLimits(height)} onChange={(width) => change({ width })} />
      <NumberField label="Rows" value={height} {...sideLimits(width)} onChange={(height) => change({ height })} />
      <NumberField label="Pit chance, %" value={percent} max={100} onChange={(percent) => change({ percent })} />
      <ChoiceField label="Fairness" value={fair} choices={FAIRNESS_NAMES} onChange={(fair) => change({ fair })} />
    </Generator>
  );
}

/** Starts a cave: generated, empty, or one of the examples. */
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
      <h3>Or start from an example</h3>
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
