import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { runsOf, unstyled } from "../../core/styled.ts";
import { Ornament } from "../parts/ornament.tsx";
import type { Entry } from "../table/bookmark.ts";
import type { Table } from "../table/table.ts";
import { type Block, LABEL, typeset, WRAPPING } from "./typeset.ts";

/** Room left above a reply that is too long to be seen whole. */
const HEADROOM = 16;

type Act = (command: string) => void;

/** The book's page. It scrolls in a pane of its own, whatever the frame around it allows. */
export function Transcript({ table, act, children }: { table: Table; act: Act; children: ComponentChildren }): VNode {
  const { entries, pending, words, game, isOver } = table;
  const { title, author } = game.identity;
  const pane = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    let placedAt = 0;
    // Not scrollIntoView, which would also scroll the page around a frame.
    const showNewest = () => {
      const newest = [...element.querySelectorAll<HTMLElement>(".exchange")].at(-1);
      element.scrollTop = newest && entries.length > 1 ? newest.offsetTop - HEADROOM : 0;
      placedAt = element.scrollTop;
    };
    showNewest();
    // A phone's keyboard, or a longer list of things, takes room from the pane. Whoever has read on keeps their place.
    let height = element.clientHeight;
    const observer = new ResizeObserver(() => {
      const wasAtFoot = element.scrollHeight - element.scrollTop - height < HEADROOM;
      if (element.scrollTop === placedAt) showNewest();
      else if (wasAtFoot) element.scrollTop = element.scrollHeight;
      height = element.clientHeight;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [entries, pending, isOver]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={pane} class="transcript" tabIndex={0} aria-label={words("page.story")}>
      <div class="leaf">
        <div class="title-page">
          <p class="book-title" dir="auto">
            {title}
          </p>
          {author && (
            <p class="byline" dir="auto">
              {words("page.by", { author })}
            </p>
          )}
          <Ornament />
        </div>
        {entries.map((entry) => (
          <Exchange key={entry.id} entry={entry} act={act} />
        ))}
        {pending !== undefined && (
          <div class="exchange waiting">
            <Command line={pending} />
            <p class="note">{words("page.thinking")}</p>
          </div>
        )}
        {children}
      </div>
    </section>
  );
}

function Exchange({ entry, act }: { entry: Entry; act: Act }): VNode {
  return useMemo(
    () => (
      <div class="exchange" data-entry={entry.id}>
        {entry.command !== undefined && <Command line={entry.command} />}
        <div class="reply">
          {typeset(entry.styled ?? entry.text, entry.headings, entry.hinted).map((block) => setBlock(block, act))}
        </div>
        {entry.note && (
          <p class="note" dir="auto">
            {entry.note}
          </p>
        )}
      </div>
    ),
    [entry],
  );
}

function Command({ line }: { line: string }): VNode {
  return (
    <p class="command" dir="auto">
      {line}
    </p>
  );
}

function setBlock({ kind, text, follows }: Block, act: Act): VNode {
  if (kind === "heading") return <h2 dir="auto">{emphasised(text)}</h2>;
  if (kind === "break") return <hr />;
  if (kind === "hinted") {
    const command = text.slice(text.lastIndexOf("  ") + 2);
    return (
      <div class="follows">
        {text.slice(0, -command.length)}
        <button type="button" class="chip hint" onClick={() => act(command)}>
          {command}
        </button>
      </div>
    );
  }
  if (kind === "drawing") {
    const parts = unstyled(text)
      .split(LABEL)
      .map((part, index) => (index % 2 === 1 ? <bdi>{part}</bdi> : part));
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    return <pre tabIndex={0}>{parts}</pre>;
  }
  return (
    <p dir="auto" class={follows ? `${kind} follows` : kind}>
      {text.split(WRAPPING).map((run, index) => [index > 0 && <span class="wrapping">{"\n"}</span>, emphasised(run)])}
    </p>
  );
}

function emphasised(styled: string): ComponentChildren {
  return runsOf(styled).map(({ text, isItalic, isBold }) => {
    const words = isItalic ? <em>{unstyled(text)}</em> : unstyled(text);
    return isBold ? <strong>{words}</strong> : words;
  });
}
