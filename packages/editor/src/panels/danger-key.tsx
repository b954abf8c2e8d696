import { wordsOf } from "@cave/engine/model";
import { type Deaths, deadliestRooms, finePercent, narrateDeaths } from "@cave/engine/odds";
import { list } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shownDeaths } from "../tunnels/danger.js";
import { tunnelCave } from "../tunnels/selection.js";

/** Shades the map for as long as it is shown, and says what the shading means and what kills the bot. */
export function DangerKey({ deaths, isStale }: { deaths: Deaths; isStale: boolean }): VNode {
  useEffect(() => {
    // After an edit the old figures may belong to other rooms.
    shownDeaths.value = isStale ? undefined : deaths;
    return () => {
      shownDeaths.value = undefined;
    };
  }, [deaths, isStale]);
  const worst = deadliestRooms(deaths).slice(0, 3);
  return (
    <>
      <p class="small">How Cave's bot loses, as shares of all its games:</p>
      <dl class="figures">
        {narrateDeaths(deaths, wordsOf(tunnelCave.value)).map(([name, share], order) => (
          <div key={order} class="odds" style={{ "--share": `${100 * share}%` }}>
            <dt>{name}</dt>
            <dd>{finePercent(share)}</dd>
          </div>
        ))}
      </dl>
      <p class="small">
        {worst.length === 0
          ? "Cave's bot never dies in this cave."
          : `The map shows the same deaths by room. Deadliest: ${list(worst.map(({ id }) => `room ${id}`))}.`}
      </p>
    </>
  );
}
