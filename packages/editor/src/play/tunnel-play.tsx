import { type Room, wordsOf } from "@cave/engine/model";
import { hintForTunnels } from "@cave/engine/odds";
import {
  isMarkedUp,
  moveHazard,
  narrateDeal,
  narrateTunnelEvent,
  ruleSetOf,
  safeWalk,
  sight,
  stepTunnelGame,
  type TunnelAction,
  type TunnelEvent,
  type TunnelGame,
  type TunnelTurn,
  viewTunnelGame,
} from "@cave/engine/play";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../widgets/button.js";
import { Art } from "../widgets/icon.js";
import type { Shortcut } from "../widgets/keys.js";
import { Quiver } from "./arrows.js";
import { AimControls, CrookedAim, typingKeys } from "./crooked-aim.js";
import { PlayFrame, type Session } from "./frame.js";
import { MoveHazardForm } from "./move-hazard.js";
import { TunnelBoard } from "./tunnel-board.js";
import { useGame } from "./use-game.js";

const RULES = {
  isMarkedUp,
  step: stepTunnelGame,
  relocate: moveHazard,
  hint: (game: TunnelGame) => hintForTunnels(viewTunnelGame(game)),
};

function RoomTitle({ room: { name, area } }: { room: Room }): VNode | null {
  if (!name && !area) return null;
  return (
    <p class="room-title">
      <strong>{name}</strong> <span class="small">{area}</span>
    </p>
  );
}

/** One game in a tunnel cave, from its first turn. */
export function TunnelPlay({ first, session }: { first: TunnelTurn; session: Session }): VNode {
  const words = wordsOf(first.game.cave);
  const narrate = (event: TunnelEvent): string[] => narrateTunnelEvent(event, first.game.cave);
  const { game, events, log, turns, review, hint, latest, ...playing } = useGame(
    first,
    { ...RULES, welcome: words.welcome, narrate },
    session.record,
  );
  const verb = useSignal<TunnelAction["type"]>("move");
  const aim = useMemo(() => new CrookedAim(() => viewTunnelGame(latest())), [first]);
  const { arrows: quiver, range, wumpusWakes } = ruleSetOf(game.cave);
  const isCrooked = range > 1;
  const path = aim.path.value;
  const here = sight(game, game.room);
  const act = (type: TunnelAction["type"], room: number | undefined): void => {
    if (room !== undefined) playing.act({ type, room });
    verb.value = "move";
  };
  const stopAiming = (): boolean => {
    const wasAiming = verb.value === "shoot" || aim.path.value !== undefined;
    verb.value = "move";
    aim.set(undefined);
    return wasAiming;
  };
  const toggleAiming = (): void => {
    if (stopAiming() || latest().status !== "playing") return;
    if (isCrooked) aim.set([]);
    else verb.value = "shoot";
  };
  const shootAlongPath = (): void => {
    const rooms = aim.takeTyped() ? aim.path.value : undefined;
    if (!rooms?.length) return;
    stopAiming();
    playing.act({ type: "shoot", room: rooms[0], path: rooms });
  };
  /** The way to a room that is not next door, if that room is visited or proved safe. */
  const walkTo = (room: number): number[] | undefined => {
    const now = latest();
    const isProvedSafe = (): boolean => RULES.hint(now).places.some(({ place, isSafe }) => place === room && isSafe);
    return sight(now, now.room).tunnels.includes(room) ? undefined : safeWalk(viewTunnelGame(now), room, isProvedSafe);
  };
  const choose = (room: number | undefined): void => {
    const rooms = aim.path.value;
    if (room === undefined) return;
    if (!rooms) for (const step of (verb.value === "move" && walkTo(room)) || [room]) act(verb.value, step);
    else if (room === rooms.at(-1)) aim.undo();
    else aim.extend(room);
  };
  const shortcuts: Shortcut[] = [
    path
      ? typingKeys(aim)
      : {
          keys: [..."123456789".slice(0, here.tunnels.length)],
          does: "Take the tunnel with that number beside it",
          run: (index) => choose(sight(latest(), latest().room).tunnels[index]),
        },
    {
      keys: ["S"],
      does: isCrooked
        ? `Aim a crooked ${words.arrow.noun}, and then shoot it`
        : "Aim: then choose a tunnel to shoot into",
      run: () => (aim.path.value?.length || aim.typed.value ? shootAlongPath() : toggleAiming()),
    },
    { keys: ["M"], does: "Stop aiming", run: stopAiming },
  ];
  if (isCrooked) shortcuts.push({ keys: ["Backspace"], does: "Take back the path's last room", run: () => aim.undo() });
  const flown = events.find((event) => event.type === "flew");
  const [hit] = events.flatMap((event) => (event.type === "missed" || event.type === "won" ? event.room : []));
  const news = events.filter(({ type }) => type !== "looked").flatMap(narrate);
  const board = (
    <TunnelBoard
      game={game}
      view={viewTunnelGame(game)}
      hint={hint}
      isRevealed={session.record.played.value.isXray || game.status !== "playing"}
      isAiming={verb.value === "shoot" || path !== undefined}
      plan={path && { path, onward: aim.onward() }}
      flight={flown && { rooms: [flown.from, ...flown.path], turn: turns }}
      shot={hit === undefined || flown ? undefined : { to: hit, turn: turns }}
      onMoveHazard={session.canMoveHazards && game.status === "playing" ? playing.relocate : undefined}
      onChoose={(room) => (path?.length || room !== game.room || here.tunnels.includes(room)) && choose(room)}
    />
  );
  const ending = [
    news.filter((line) => !isMarkedUp(line)).join(" "),
    review,
    narrateDeal(game.deal, game.cave).join("\n"),
  ];
  const heading = (
    <>
      <h2>Room {game.room}</h2>
      <Quiver arrows={game.arrows} most={quiver} arrow={words.arrow} />
    </>
  );
  const controls = path ? (
    <AimControls aim={aim} onShoot={shootAlongPath} />
  ) : (
    <div class={isCrooked ? "exits crooked" : "exits"}>
      {here.tunnels.map((room, index) => (
        <div class="exit" key={index}>
          <kbd>{index < 9 && index + 1}</kbd>
          <Button look="outlined" onClick={() => act("move", room)}>
            Move to {room}
            {game.cave.rooms[room - 1].name && <small>{game.cave.rooms[room - 1].name}</small>}
          </Button>
          {!isCrooked && (
            <Button
              look="outlined"
              isOnce
              icon="arrow"
              isDisabled={game.arrows === 0}
              onClick={() => act("shoot", room)}
            >
              Shoot into {room}
            </Button>
          )}
        </div>
      ))}
      {isCrooked && (
        <Button look="outlined" icon="arrow" keys="S" onClick={toggleAiming}>
          Aim {words.arrow.name}
        </Button>
      )}
    </div>
  );
  return (
    <PlayFrame
      status={game.status}
      onCancel={stopAiming}
      mover={
        <MoveHazardForm place="room" fault={playing.moveFault} onMove={([from], [to]) => playing.relocate(from, to)} />
      }
      onRetry={wumpusWakes && game.status === "lost" ? () => session.record.deal({ chance: game.random }) : undefined}
      {...{ session, log, hint, ending, shortcuts, board, heading, controls }}
    >
      {verb.value === "shoot" && <p class="news">Aiming. Choose a room to shoot into.</p>}
      {path && (
        <p class="news" role="status">
          {aim.fault.value || `Pick up to ${range} rooms. Where no tunnel leads, the ${words.arrow.noun} strays.`}
        </p>
      )}
      <RoomTitle room={game.cave.rooms[game.room - 1]} />
      <ul class="clues" aria-label="Clues">
        {here.clues.map((clue) => (
          <li key={clue}>
            <Art name={clue} />
            {words[clue].clue}
          </li>
        ))}
        {here.clues.length === 0 && <li class="small">All is quiet. No danger is next door.</li>}
      </ul>
      {news.length > 0 && !path && <p class="news">{news.join(" ")}</p>}
      <p class="description">{here.description}</p>
    </PlayFrame>
  );
}
