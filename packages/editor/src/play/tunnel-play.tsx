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
import { HintCard } from "./hint-card.js";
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
  const { game, events, log, turns, review, hint, toggleHint, latest, ...playing } = useGame(first, RULES);
  const verb = useSignal<TunnelAction["type"]>("move");
  const here = sight(game, game.room);
  const act = (type: TunnelAction["type"], room: number | undefined): void => {
    if (room !== undefined) playing.act({ type, room });
    verb.value = "move";
  };
  const shortcuts: Shortcut[] = [
    { keys: ["H"], does: "Hint", run: toggleHint },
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
    {
      keys: ["M"],
      does: "Stop aiming",
      run: () => {
        verb.value = "move";
      },
    },
  ];
  const [hit] = events.flatMap((event) => (event.type === "missed" || event.type === "won" ? event.room : []));
  const news = events.filter(({ type }) => type !== "looked").flatMap(narrateTunnelEvent);
  const board = (
    <TunnelBoard
      game={game}
      view={viewTunnelGame(game)}
      hint={hint}
      isRevealed={session.isXray || game.status !== "playing"}
      isAiming={verb.value === "shoot"}
      shot={hit === undefined ? undefined : { to: hit, turn: turns }}
      onChoose={(room) => (room !== game.room || here.tunnels.includes(room)) && act(verb.value, room)}
    />
  );
  const ending = [news.filter((line) => !line.includes("**")).join(" "), review, narrateDeal(game.deal).join("\n")];
  return (
    <PlayFrame session={session} status={game.status} log={log} ending={ending} shortcuts={shortcuts} board={board}>
      <section class="card">
        <div class="card-head">
          <h2>Room {game.room}</h2>
          <Quiver arrows={game.arrows} most={QUIVER} />
        </div>
        {news.length > 0 && <p class="news">{news.join(" ")}</p>}
        <p class="description">{here.description}</p>
        <ul class="clues" aria-label="Clues">
          {here.clues.map((clue) => (
            <li key={clue}>
              <Art name={clue} />
              {CLUE_LINES[clue]}
            </li>
          ))}
          {here.clues.length === 0 && <li class="small">All is quiet. No danger is next door.</li>}
        </ul>
      </section>
      <section class="card">
        {verb.value === "shoot" && <p class="news">Aiming. Choose a room to shoot into.</p>}
        {here.tunnels.map((room, index) => (
          <div class="row exit" key={index}>
            <kbd>{index + 1}</kbd>
            <Button look="outlined" onClick={() => act("move", room)}>
              Move to {room}
            </Button>
            <Button look="outlined" icon="arrow" isDisabled={game.arrows === 0} onClick={() => act("shoot", room)}>
              Shoot into {room}
            </Button>
          </div>
        ))}
      </section>
      <HintCard hint={hint} onToggle={toggleHint} />
    </PlayFrame>
  );
}
