import type { RefObject, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { isComposing, keepFocus, onEnter } from "../parts/keys.ts";
import type { Table } from "../table/table.ts";

const MAX_SUGGESTIONS = 6;

/** The input line, with history on the arrow keys and completion on Tab or a tap. */
export function Prompt({ table, field }: { table: Table; field: RefObject<HTMLInputElement | null> }): VNode {
  const [line, setLine] = useState("");
  /** How far back in the history the line is, and what was being typed before. */
  const recall = useRef({ back: 0, draft: "" });
  const label = table.words("page.prompt");

  const isTyping = table.shown && line.trim() !== "" && recall.current.back === 0;
  const begun = line.slice(line.search(/[^\s.,;]*$/));
  const options = isTyping ? (table.game.complete?.(line) ?? []) : [];
  const suggestions = options.filter((word) => word !== begun).slice(0, MAX_SUGGESTIONS);

  const type = (text: string) => {
    recall.current = { back: 0, draft: text };
    setLine(text);
  };
  const finishWord = (word: string) => type(line.slice(0, line.length - begun.length) + word);
  const send = () => {
    void table.send(field.current?.value ?? line);
    type("");
  };
  const goBack = (steps: number) => {
    const typed = table.entries.flatMap(({ command }) => (command?.trim() ? [command] : []));
    const history = [recall.current.draft, ...new Set(typed.reverse())];
    recall.current.back = Math.max(0, Math.min(history.length - 1, recall.current.back + steps));
    setLine(history[recall.current.back]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (isComposing(event)) return;
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      goBack(event.key === "ArrowUp" ? 1 : -1);
    } else if (event.key === "Tab" && !event.shiftKey && begun !== "") {
      // With nothing to add, Tab moves the focus on as usual.
      const completed = options.length === 1 ? `${options[0]} ` : sharedStart(options);
      if (completed.length <= begun.length) return;
      event.preventDefault();
      finishWord(completed);
    } else onEnter(send)(event);
  };

  return (
    <div class="prompt">
      <div class="prompt-line">
        <input
          ref={field}
          aria-label={label}
          placeholder={label}
          dir={line === "" ? undefined : "auto"}
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          value={line}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="button" class="tool" aria-label={table.words("page.send")} onMouseDown={keepFocus} onClick={send}>
          <Icon name="send" />
        </button>
      </div>
      <div class="suggestions">
        {suggestions.map((word) => (
          <button
            key={word}
            type="button"
            class="chip"
            onMouseDown={keepFocus}
            onClick={() => {
              finishWord(`${word} `);
              field.current?.focus();
            }}
          >
            {word}
          </button>
        ))}
      </div>
    </div>
  );
}

function sharedStart([first = "", ...others]: string[]): string {
  let length = first.length;
  while (!others.every((word) => word.startsWith(first.slice(0, length)))) length -= 1;
  return first.slice(0, length);
}
