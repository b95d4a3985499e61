import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mediaKeysIn, runsOf, unstyled } from "../../core/styled.ts";
import type { Story } from "../../story/form.ts";
import { Icon } from "../parts/icon.tsx";
import { Ornament } from "../parts/ornament.tsx";
import type { Entry } from "../table/bookmark.ts";
import type { Table } from "../table/table.ts";
import { type Block, LABEL, typeset, WRAPPING } from "./typeset.ts";
import { isSound } from "./use-sound.ts";

/** Room left above a reply that is too long to be seen whole. */
const HEADROOM = 16;

type Act = (command: string) => void;

interface Stage {
  story: Story;
  act: Act;
  /** Plays a sound, if the story has any. */
  play?: (address: string) => void;
}

/** The book's page. It scrolls in a pane of its own, whatever the frame around it allows. */
export function Transcript({
  table,
  children,
  ...stage
}: Stage & { table: Table; children: ComponentChildren }): VNode {
  const { entries, pending, words, game, isOver } = table;
  const { title, author } = game.identity;
  const { cover, media } = stage.story;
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
    // A picture takes its room only once it has been read.
    const keepPlace = () => element.scrollTop === placedAt && showNewest();
    element.addEventListener("load", keepPlace, true);
    return () => {
      observer.disconnect();
      element.removeEventListener("load", keepPlace, true);
    };
  }, [entries, pending, isOver]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={pane} class="transcript" tabIndex={0} aria-label={words("page.story")}>
      <div class="leaf">
        <div class="title-page">
          {cover && <img class="cover" src={media?.[cover.key]} alt={cover.alt} />}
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
          <Exchange key={entry.id} entry={entry} stage={stage} />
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

function Exchange({ entry, stage }: { entry: Entry; stage: Stage }): VNode {
  return useMemo(
    () => (
      <div class="exchange" data-entry={entry.id}>
        {entry.command !== undefined && <Command line={entry.command} />}
        <div class="reply">
          {typeset(entry.styled ?? entry.text, entry.headings, entry.hinted).map((block) =>
            block.kind === "media" ? setMedia(block, stage) : setBlock(block, stage.act),
          )}
        </div>
        {entry.note && (
          <p class="note" dir="auto">
            {entry.note}
          </p>
        )}
      </div>
    ),
    [entry, stage.story],
  );
}

function Command({ line }: { line: string }): VNode {
  return (
    <p class="command" dir="auto">
      {line}
    </p>
  );
}

function setMedia(block: Block, { story, act, play }: Stage): VNode {
  const address = story.media?.[mediaKeysIn(block.text)[0]];
  const alt = unstyled(block.text).slice(1, -1);
  // A stored transcript may tell of a file that the story no longer has.
  if (address === undefined) return setBlock({ ...block, kind: "aside" }, act);
  if (!isSound(address)) return <img src={address} alt={alt} />;
  return (
    <button type="button" class="sound" onClick={() => play?.(address)}>
      <Icon name="sound" />
      <span dir="auto">{alt}</span>
    </button>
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
