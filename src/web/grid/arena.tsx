import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalise } from "../../core/words.ts";
import { SIDES, type Side } from "../../games/grid/grid.ts";
import { Announcer } from "../parts/announcer.tsx";
import { Icon, Tool } from "../parts/icon.tsx";
import { SavesDialog, UnkeptNotice } from "../parts/saves.tsx";
import type { Table } from "../table/table.ts";
import { levelInWords, Scores } from "./scores.tsx";
import { type Keys, useKeys, useSwipe } from "./steering.ts";

interface ArenaProps {
  table: Table;
  board: VNode;
  gauges: VNode;
  /** What has just happened or, at the end, how it ended. */
  news: ComponentChildren;
  /** The game's own buttons, beside the pad. */
  actions: ComponentChildren;
  keys: Keys;
  keyHelp: string;
  legend?: VNode;
  /** A move by the pad, a swipe or a tap. */
  onTouch: (side: Side) => void;
  open: readonly Side[];
  verdict: string;
  again: () => void;
  spoken: (text: string) => string;
}

/** The screen that the dungeon and the maze are played on. */
export function Arena(props: ArenaProps): VNode {
  const { table, keys, onTouch, open } = props;
  const { isOver, words, host, session } = table;
  const { identity } = table.game;
  const [showsSaves, setShowsSaves] = useState(false);
  const board = useRef<HTMLElement>(null);
  const again = useRef<HTMLButtonElement>(null);
  const swipe = useSwipe((side) => isOver || onTouch(side));
  useKeys(isOver || showsSaves ? undefined : keys);
  // The button that had the focus has just gone.
  useLayoutEffect(() => (isOver ? again : board).current?.focus({ preventScroll: true }), [isOver]);

  const level = levelInWords(identity.difficulty ?? "");
  const controls = (
    <div class="controls">
      {props.legend}
      <div class="actions">{props.actions}</div>
      <div class="pad">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class={open.includes(side) ? side : `${side} walled`}
            aria-label={capitalise(side)}
            data-repeats
            onClick={() => onTouch(side)}
          >
            <Icon name="up" />
          </button>
        ))}
      </div>
      <p class="key-help">{props.keyHelp}</p>
    </div>
  );
  const result = (
    <div class="result">
      <div class="row">
        <button ref={again} type="button" class="primary" onClick={props.again}>
          Play again
        </button>
        <button type="button" onClick={() => table.leave()}>
          Choose a level
        </button>
      </div>
      <p class="quiet" role="status">
        {table.verdict?.text}
      </p>
      {table.verdict && (
        <Scores host={host} game={identity} caption={`High scores: ${level}`} run={session.run.id} length={5} />
      )}
    </div>
  );

  return (
    <>
      <div class="bar">
        <div class="running-head">
          <h1>{identity.title}</h1>
          <p>{level}</p>
        </div>
        <Tool icon="back" label="Menu" onClick={() => table.leave()} />
        <Tool icon="saves" label={words("page.saves")} onClick={() => setShowsSaves(true)} />
      </div>
      <UnkeptNotice table={table} />
      <div class={isOver ? "arena over" : "arena"}>
        <div class="gauges">{props.gauges}</div>
        <section ref={board} class="board" aria-label="Board" tabIndex={-1} {...swipe}>
          {props.board}
        </section>
        <div class="side">
          <div class="news">
            {isOver && <h2>{props.verdict}</h2>}
            {props.news}
          </div>
          {isOver ? result : controls}
        </div>
      </div>
      <Announcer entry={table.entries.at(-1)} spoken={props.spoken} />
      {showsSaves && <SavesDialog table={table} language="en" onClose={() => setShowsSaves(false)} />}
    </>
  );
}
