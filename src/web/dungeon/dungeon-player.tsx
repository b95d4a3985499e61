import "../theme.css";
import "../grid/grid.css";
import "./dungeon.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../core/game.ts";
import { capitalise } from "../../core/words.ts";
import { DEFAULT_NAME, MAX_NAME_LENGTH } from "../../games/dungeon/adventurer.ts";
import { DungeonAdventure } from "../../games/dungeon/dungeon-adventure.ts";
import { PILLARS } from "../../games/dungeon/room.ts";
import { DUNGEON_LEVELS, type DungeonLevel } from "../../games/dungeon/settings.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { Side } from "../../games/grid/grid.ts";
import { Arena } from "../grid/arena.tsx";
import { keyOf } from "../grid/frame.ts";
import { Bar, Gauge } from "../grid/gauges.tsx";
import { Lobby } from "../grid/lobby.tsx";
import type { Host } from "../host.ts";
import { Player } from "../parts/player.tsx";
import { Table } from "../table/table.ts";
import { useTable } from "../table/use-table.ts";
import { DungeonArt, DungeonBoard } from "./dungeon-board.tsx";
import { Draught, Inline, Legend, PillarMark, Potion } from "./marks.tsx";

type DungeonTable = Table<DungeonView>;

/** Plays the dungeon, filling the element that it is drawn in. */
export function DungeonPlayer({ host, name: given = "" }: { host: Host; name?: string }): VNode {
  const table = useMemo(() => new Table<DungeonView>(new DungeonAdventure(), host), [host]);
  useTable(table, () => table.load());
  const [name, setName] = useState(given);

  // The name is a command like any other, so that a run replays from its seed and its commands alone.
  const begin = (game: Game<DungeonView>, called: string) => {
    void table.begin(game);
    void table.send(`name ${called}`);
  };
  const levels = (Object.keys(DUNGEON_LEVELS) as DungeonLevel[]).map((difficulty) => {
    const { width, height } = DUNGEON_LEVELS[difficulty];
    return {
      name: capitalise(difficulty),
      detail: `${width * height} rooms`,
      game: () => new DungeonAdventure({ difficulty }),
    };
  });

  const view = table.shown?.view;
  return (
    <Player language="en">
      {view ? (
        <Quest table={table} view={view} again={() => begin(table.game, view.adventurer.name)} />
      ) : (
        <Lobby
          table={table}
          art={<DungeonArt />}
          blurb="Find the four Pillars of OO and carry them to the exit. Pits hurt, but a cold draught gives them away."
          levels={levels}
          boards={() => levels.map(({ game }) => game().identity)}
          begin={(game) => begin(game, name)}
        >
          <label class="setting">
            <span class="label">Your name</span>
            <input
              value={name}
              placeholder={DEFAULT_NAME}
              maxLength={MAX_NAME_LENGTH}
              autocomplete="off"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
        </Lobby>
      )}
    </Player>
  );
}

function Quest({ table, view, again }: { table: DungeonTable; view: DungeonView; again: () => void }): VNode {
  const { status, adventurer, position, draught } = view;
  const { hitPoints, maxHitPoints, pillars, healingPotions, visionPotions } = adventurer;
  const move = (side: Side) => table.send(side);
  const heal = () => table.send("heal");
  const look = () => table.send("vision");
  const told = paragraphsOf(table.entries.at(-1)?.text ?? "");

  return (
    <Arena
      table={table}
      board={<DungeonBoard view={view} />}
      gauges={
        <>
          <Gauge label="Health" wide>
            {hitPoints}
            <Bar fraction={hitPoints / maxHitPoints} />
          </Gauge>
          <Gauge label="Pillars">
            <span class="pillars">
              {PILLARS.map((pillar) => (
                <span key={pillar} class={pillars.includes(pillar) ? undefined : "missing"} title={pillar}>
                  <Inline label={`${pillar}: ${pillars.includes(pillar) ? "found" : "missing"}`}>
                    <PillarMark pillar={pillar} />
                  </Inline>
                </span>
              ))}
            </span>
          </Gauge>
          <Gauge label="Score">{view.score}</Gauge>
        </>
      }
      news={
        <div class="tale">
          <p>{status === "playing" ? told[0] : told.at(-1)}</p>
          {draught && status === "playing" && (
            <p class="warning">
              <Inline>
                <Draught />
              </Inline>
              A cold draught: a pit is next door.
            </p>
          )}
        </div>
      }
      actions={
        <>
          <button type="button" disabled={healingPotions === 0} onClick={heal}>
            <Inline>
              <Potion kind="healing" />
            </Inline>
            Heal × {healingPotions}
          </button>
          <button type="button" disabled={visionPotions === 0} onClick={look}>
            <Inline>
              <Potion kind="vision" />
            </Inline>
            Vision × {visionPotions}
          </button>
        </>
      }
      keys={{ move, others: { h: heal, v: look, "!": () => table.send("reveal") } }}
      keyHelp="Arrows or WASD move. H drinks a healing potion, and V a vision potion, which shows the rooms around you."
      legend={<Legend />}
      onTouch={move}
      open={view.rooms.find((room) => keyOf(room) === keyOf(position))?.doors ?? []}
      verdict={status === "won" ? "Daylight!" : "Fallen"}
      again={again}
      spoken={(text) => text.replace(DRAWN, "")}
    />
  );
}

/** The lines of the text drawings and their key, for which the board stands. */
const DRAWN = /^([*|].*|i entrance, .*)$/gm;

/** What a reply tells beyond its drawings and the readings under them. */
function paragraphsOf(text: string): string[] {
  return text.split("\n\n").filter((paragraph) => paragraph.search(DRAWN) !== 0);
}
