import {
  CLUE_LINES,
  hintForTunnels,
  narrateDeal,
  narrateTunnelEvent,
  PROMPTS,
  QUIVER,
  sight,
  stepTunnelGame,
  type TunnelAction,
  type TunnelGame,
  type TunnelTurn,
  viewTunnelGame,
} from "@cave/engine/games";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../widgets/button.js";
import { Art } from "../widgets/icon.js";
import type { Shortcut } from "../widgets/keys.js";
import { Quiver } from "./arrows.js";
import { PlayFrame, type Session } from "./frame.js";
import { TunnelBoard } from "./tunnel-board.js";
import { useGame } from "./use-game.js";

const RULES = {
  welcome: PROMPTS.welcome,
  step: stepTunnelGame,
  narrate: narrateTunnelEvent,
  hint: (game: TunnelGame) => hintForTunnels(viewTunnelGame(game)),
};

/** One game in a tunnel cave, from its first turn. */
export function TunnelPlay({ first, session }: { first: TunnelTurn; session: Session }): VNode {
  const { game, events, log, turns, review, hint, latest, ...playing } = useGame(first, RULES, session.record);
  const verb = useSignal<TunnelAction["type"]>("move");
  const here = sight(game, game.room);
  const act = (type: TunnelAction["type"], room: number | undefined): void => {
    if (room !== undefined) playing.act({ type, room });
    verb.value = "move";
  };
  const stopAiming = (): boolean => {
    const wasAiming = verb.value === "shoot";
    verb.value = "move";
    return wasAiming;
  };
  const shortcuts: Shortcut[] = [
    {
      keys: ["1", "2", "3"],
      does: "Take the first, second or third tunnel",
      run: (index) => act(verb.value, sight(latest(), latest().room).tunnels[index]),
    },
    {
      keys: ["S"],
      does: "Aim: the next tunnel that you choose gets an arrow",
      run: () => {
        verb.value = verb.value === "shoot" ? "move" : "shoot";
      },
    },
    { keys: ["M"], does: "Stop aiming", run: stopAiming },
  ];
  const [hit] = events.flatMap((event) => (event.type === "missed" || event.type === "won" ? event.room : []));
  const news = events.filter(({ type }) => type !== "looked").flatMap(narrateTunnelEvent);
  const board = (
    <TunnelBoard
      game={game}
      view={viewTunnelGame(game)}
      hint={hint}
      isRevealed={session.record.played.value.isXray || game.status !== "playing"}
      isAiming={verb.value === "shoot"}
      shot={hit === undefined ? undefined : { to: hit, turn: turns }}
      onChoose={(room) => (room !== game.room || here.tunnels.includes(room)) && act(verb.value, room)}
    />
  );
  const ending = [news.filter((line) => !line.includes("**")).join(" "), review, narrateDeal(game.deal).join("\n")];
  const heading = (
    <>
      <h2>Room {game.room}</h2>
      <Quiver arrows={game.arrows} most={QUIVER} />
    </>
  );
  const controls = (
    <div class="exits">
      {here.tunnels.map((room, index) => (
        <div class="exit" key={index}>
          <kbd>{index + 1}</kbd>
          <Button look="outlined" onClick={() => act("move", room)}>
            Move to {room}
          </Button>
          <Button look="outlined" isOnce icon="arrow" isDisabled={game.arrows === 0} onClick={() => act("shoot", room)}>
            Shoot into {room}
          </Button>
        </div>
      ))}
    </div>
  );
  return (
    <PlayFrame
      status={game.status}
      onCancel={stopAiming}
      {...{ session, log, hint, ending, shortcuts, board, heading, controls }}
    >
      {verb.value === "shoot" && <p class="news">Aiming. Choose a room to shoot into.</p>}
      <ul class="clues" aria-label="Clues">
        {here.clues.map((clue) => (
          <li key={clue}>
            <Art name={clue} />
            {CLUE_LINES[clue]}
          </li>
        ))}
        {here.clues.length === 0 && <li class="small">All is quiet. No danger is next door.</li>}
      </ul>
      {news.length > 0 && <p class="news">{news.join(" ")}</p>}
      <p class="description">{here.description}</p>
    </PlayFrame>
  );
}
