import {
  drawNames,
  drawRoom,
  drawTunnels,
  type MapRoom,
  mapOf,
  occupantsByRoom,
  placeNames,
  ROOM_RADIUS,
  type RoomLook,
  showArt,
} from "@cave/engine/map";
import { boxAround, type Point } from "@cave/engine/model";
import type { Hint } from "@cave/engine/odds";
import type { TunnelGame, TunnelView } from "@cave/engine/play";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Camera } from "../canvas/camera.js";
import { Canvas, Drawing, Layer } from "../canvas/canvas.js";
import { Legend } from "../canvas/legend.js";
import { captionOf, nameSizeAt } from "../canvas/names.js";
import type { Gesture } from "../canvas/pointers.js";
import { roomAt } from "../tunnels/hit-test.js";
import { CrookedFlight, Flight, PlannedPath } from "./arrows.js";
import { carry, HeldHazard } from "./move-hazard.js";
import { RiskLabel } from "./risk-label.js";

interface BoardProps {
  readonly game: TunnelGame;
  readonly view: TunnelView;
  readonly hint?: Hint<number>;
  readonly isRevealed: boolean;
  readonly isAiming: boolean;
  /** The last shot, to show in flight. */
  readonly shot?: { readonly to: number; readonly turn: number };
  /** While a crooked arrow is aimed: its path so far, and the rooms that it is known to lead on to. */
  readonly plan?: { readonly path: readonly number[]; readonly onward: readonly number[] };
  /** The rooms that the last crooked arrow flew through, from the shooter's on. */
  readonly flight?: { readonly rooms: readonly number[]; readonly turn: number };
  readonly onChoose: (room: number) => void;
  /** Present while hazards may be dragged. */
  readonly onMoveHazard?: (from: number, to: number) => void;
}

const MARGIN = 36;
/** Names keep clear of the hero above a room, and of the clues below it. */
const NAME_CLEARANCE = 43;
/** However small a room is drawn, a tap within this many pixels of its centre chooses it. */
const FINGER_RADIUS = 22;
/** How far a hazard's badge stands out from its room's wall. */
const BADGE_REACH = 28;
const LEAST_SCALE = 0.75;
/** To aim at a far room or follow an arrow, seeing more is worth smaller rooms. */
const LEAST_ARROW_SCALE = 0.35;

/** The map in the fog: rooms stood in with their clues, and the rooms that they lead to. */
export function TunnelBoard(props: BoardProps): VNode {
  const { game, view, hint, isRevealed, isAiming, shot, plan, flight, onChoose, onMoveHazard } = props;
  const camera = useMemo(() => new Camera(), []);
  const map = useMemo(() => mapOf(game.cave), [game.cave]);
  const seen = new Map(view.seen.map((sighting) => [sighting.room, sighting]));
  const known = new Set([view.room, ...view.batRooms, ...view.seen.flatMap(({ room, tunnels }) => [room, ...tunnels])]);
  // A crooked arrow may be sent through any room, so aiming shows them all, though not their tunnels.
  const rooms = map.rooms.filter(({ id }) => isRevealed || plan || known.has(id) || flight?.rooms.includes(id));
  const tunnels = map.tunnels.filter(
    ({ from, to, isOneWay }) => isRevealed || seen.has(from + 1) || (!isOneWay && seen.has(to + 1)),
  );
  const occupants = occupantsByRoom(
    isRevealed
      ? game.deal
      : { bats: view.batRooms, supplies: view.seen.flatMap(({ room, hasSupplies }) => (hasSupplies ? room : [])) },
  );
  const here = map.rooms[view.room - 1];
  const placesOf = (ids: readonly number[] = []): MapRoom[] => ids.map((id) => map.rooms[id - 1]);
  const exits = view.status === "playing" ? placesOf(plan?.onward ?? seen.get(view.room)?.tunnels) : [];

  const lookOf = ({ id }: MapRoom): RoomLook => {
    const occupant = occupants.get(id);
    return { state: id === view.room ? "here" : seen.has(id) ? undefined : "unseen", badges: occupant && [occupant] };
  };
  // Clues are small and in a row, so that they are not taken for the things themselves.
  const clueMarks = view.seen.flatMap(({ room, clues }) => {
    const { x, y } = map.rooms[room - 1];
    if (clues.length === 0) return [];
    const width = 17 * clues.length + 14;
    const pictures = clues.map((clue, index) => showArt(clue, x - width / 2 + 11 + 17 * index, y + 25, 15)).join("");
    return `<rect class="badge" x="${x - width / 2}" y="${y + 15}" width="${width}" height="20" rx="10"/>${pictures}<text class="clue-mark" x="${x + width / 2 - 10}" y="${y + 29.5}">?</text>`;
  });

  const fit = (): void => camera.fit(boxAround(rooms, MARGIN));
  useLayoutEffect(() => {
    const least = plan || flight ? LEAST_ARROW_SCALE : LEAST_SCALE;
    const isTooLarge = !isRevealed && camera.scaleFor(boxAround(rooms, MARGIN)) < least;
    if (isTooLarge) camera.fit(boxAround([here, ...exits, ...placesOf(flight?.rooms)], MARGIN));
    else fit();
  }, [view.room, isRevealed, map, plan === undefined, flight?.turn]);

  const roomNear = (at: Point, slack: number): MapRoom | undefined =>
    roomAt(rooms, at, Math.max(slack, FINGER_RADIUS / camera.view.peek().scale - ROOM_RADIUS));
  const press = (at: Point): Gesture => {
    const [chosen, from] = [roomNear(at, 14), roomNear(at, BADGE_REACH)];
    const tap = (): void => chosen && onChoose(chosen.id);
    const hazard = from && occupants.get(from.id);
    if (!onMoveHazard || !hazard) return { tap };
    const drop = (end: Point): void => {
      const to = roomNear(end, BADGE_REACH);
      if (to && to !== from) onMoveHazard(from.id, to.id);
    };
    return { tap, ...carry(hazard, drop) };
  };
  const plain = (room: MapRoom): MapRoom => ({
    ...room,
    ...(!isRevealed && !seen.has(room.id) && room !== here && { name: undefined, area: undefined }),
    freeExits: [],
    isStart: room.id === view.seen[0]?.room && room !== here,
  });
  const shown = rooms.map(plain);
  const size = useComputed(() => nameSizeAt(camera.view.value.scale)).value;
  const clearanceOf = ({ id }: MapRoom): number => (seen.has(id) ? NAME_CLEARANCE : 0);
  const names = size ? placeNames({ ...map, tunnels }, shown, { size, lookOf, clearanceOf }) : [];
  return (
    <Canvas
      camera={camera}
      label="The cave, as far as you know it"
      cursor={isAiming ? "crosshair" : "default"}
      onPress={press}
      captionAt={(at) => captionOf(roomAt(shown, at, 4))}
      onFit={fit}
    >
      <Layer camera={camera}>
        <circle class="torchlight" cx={here.x} cy={here.y} r={70} />
        <Drawing svg={drawTunnels(map, tunnels)} />
        {plan && <PlannedPath points={[here, ...placesOf(plan.path)]} />}
        {/* It is hidden and not removed, or it would fly again when aiming is called off. */}
        <g opacity={plan ? 0 : 1}>{flight && <CrookedFlight key={flight.turn} points={placesOf(flight.rooms)} />}</g>
        <Drawing
          svg={shown.map((room) => drawRoom(room, lookOf(room))).join("") + drawNames(names) + clueMarks.join("")}
        />
        {exits.map(({ x, y }, order) => (
          <circle key={order} class={isAiming ? "ring aimed" : "ring offered"} cx={x} cy={y} r={ROOM_RADIUS + 7} />
        ))}
        {view.status !== "lost" && <Drawing svg={showArt("hero", here.x, here.y - 27, 34)} />}
        {hint?.places.map((of) => (
          <RiskLabel
            key={of.place}
            of={of}
            x={map.rooms[of.place - 1].x}
            y={map.rooms[of.place - 1].y + ROOM_RADIUS + 4}
          />
        ))}
        {shot && <Flight key={shot.turn} from={here} to={map.rooms[shot.to - 1]} />}
      </Layer>
      <Layer camera={camera}>
        <HeldHazard size={40} />
      </Layer>
      <Legend rooms={shown} />
    </Canvas>
  );
}
