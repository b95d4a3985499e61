import "./shelf.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { counted } from "../../../core/words.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Ornament } from "../../parts/ornament.tsx";
import { english } from "../../words.ts";
import { NewStoryForm } from "../beginning.tsx";
import { MAIN } from "../file/protocol.ts";
import { DeleteButton, FilePicker } from "../files/buttons.tsx";
import { offered, STORY_FILE_ENDINGS } from "../files/contents.ts";
import { downloadStory } from "../files/download.ts";
import { useErrand } from "../files/use-errand.ts";
import { NOT_DOWNLOADED, NOT_KEPT } from "../notices.tsx";
import type { Bundle } from "./bookshelf.ts";
import { copyOf, EXAMPLES, type Example } from "./examples.ts";
import { storiesIn } from "./opening.ts";
import { isCopied, type StoryRecord } from "./vault.ts";
import { addressOf, type Workshop } from "./workshop.ts";

const KEPT = "Stories are kept in this browser only, so clearing its data removes all but what you have downloaded.";

/** The stories in this browser, and the ways to get another. */
export function ShelfScreen({ workshop }: { workshop: Workshop }): VNode {
  const { shelf } = workshop;
  const { refusal, isBusy, run } = useErrand();
  const [stories, setStories] = useState<StoryRecord[]>([]);
  const [report, setReport] = useState("");
  const [isBeginning, setBeginning] = useState(false);
  const list = () => workshop.stories().then(setStories);
  const act = (work: () => Promise<unknown>) => {
    setReport("");
    void run(() => work().then(list));
  };

  const add = async (bundles: Bundle[], leftOut: string[] = []) => {
    const added = await workshop.add(bundles);
    if (added.length === 1 && leftOut.length === 0) location.hash = addressOf(added[0]);
    const count = added.length === 1 ? "one story" : `${added.length} stories`;
    setReport([`Opened ${count}.`, ...leftOut.map((cause) => `Left out: ${cause}`)].join(" "));
  };
  const open = (files: File[]) =>
    act(() => storiesIn(files.map(offered)).then(({ stories, leftOut }) => add(stories, leftOut)));
  const begin = (text: string, title: string) => {
    setBeginning(false);
    act(() => add([{ name: fileNameFor(title), files: { [MAIN]: text }, isNew: true }]));
  };
  const copy = (example: Example) =>
    act(() => add([{ name: fileNameFor(`my ${example.name}`), files: copyOf(example, crypto.randomUUID()) }]));

  useEffect(() => {
    document.title = "Clew studio";
    const listening = new AbortController();
    const { signal } = listening;
    const drop = (event: DragEvent) => {
      event.preventDefault();
      if (event.type === "drop" && event.dataTransfer?.files.length) open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, drop, { signal });
    // Another tab may have added or deleted a story.
    addEventListener("focus", () => void list().catch(() => {}), { signal });
    void run(list);
    return () => listening.abort();
  }, []);

  // After the dialog has opened, which puts the focus on its close button.
  useLayoutEffect(() => document.querySelector<HTMLElement>("dialog input")?.focus(), [isBeginning]);

  const row = (story: StoryRecord) => (
    <li key={story.id}>
      <div>
        <a href={addressOf(story)} dir="auto">
          {story.title}
        </a>
        <small>
          {counted(Object.keys(story.versions).length, "file")} · changed{" "}
          {new Date(story.changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
        </small>
        {!isCopied(story) && <small class="due">{NOT_DOWNLOADED}</small>}
      </div>
      <button
        type="button"
        class="small"
        onClick={() => act(async () => downloadStory(story.name, await workshop.projectOf(story)))}
      >
        Download<span class="unseen"> {story.title}</span>
      </button>
      <DeleteButton name={story.title} onDelete={() => act(() => workshop.remove(story))} />
    </li>
  );
  return (
    <main class="shelf" aria-busy={isBusy}>
      <header>
        <h1>Clew studio</h1>
        <p class="quiet">Write a text adventure, see it proved, and share it as one web page.</p>
        <Ornament />
      </header>
      {!shelf.vault.lasts && (
        <div class="file-notice trouble" role="alert">
          <p>{NOT_KEPT}</p>
        </div>
      )}
      <div class="file-buttons">
        <button type="button" class="primary" onClick={() => setBeginning(true)}>
          New story
        </button>
        <FilePicker label="Open files" endings={[...STORY_FILE_ENDINGS, "zip", "txt"]} onPick={open} />
        <FilePicker label="Open a folder" onPick={open} />
      </div>
      <p class="file-refusal" role="alert">
        {refusal}
      </p>
      <p class="shelf-report" role="status">
        {report}
      </p>
      {stories.length > 0 && (
        <section>
          <h2 class="label">Your stories</h2>
          <ul class="file-list">{stories.map(row)}</ul>
        </section>
      )}
      <section>
        <h2 class="label">Start from an example</h2>
        <div class="examples">
          {EXAMPLES.map((example) => (
            <button key={example.name} type="button" disabled={isBusy} onClick={() => copy(example)}>
              <b>{example.title}</b> <small>{example.blurb}</small>
            </button>
          ))}
        </div>
      </section>
      {shelf.vault.lasts && <p class="quiet">{KEPT}</p>}
      {isBeginning && (
        <Dialog title="A new story" words={english} onClose={() => setBeginning(false)}>
          <NewStoryForm begin={begin} />
        </Dialog>
      )}
    </main>
  );
}

function fileNameFor(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["story"];
  return `${[...words.join("-")].slice(0, 50).join("")}.yaml`;
}
