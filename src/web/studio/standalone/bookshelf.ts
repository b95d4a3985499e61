import { parseDocument } from "yaml";
import { figure, LIMITS } from "../../../story/limits.ts";
import { type FileAnswer, isMedia, MAIN, type SaveRequest, type Store } from "../file/protocol.ts";
import { Refusal } from "../files/contents.ts";
import { type Items, isCopied, type StoryRecord, type Vault } from "./vault.ts";

/** A story's files by path, with the name of the main one. */
export interface Bundle {
  name: string;
  files: Record<string, string>;
  /** Begun here, and so in no file or example. */
  isNew?: boolean;
}

const storyKey = (id: string): string => `story:${id}`;
const fileKey = (id: string, path: string): string => `file:${id}:${path}`;

/** The stories that a browser keeps. A save replaces only the version that its tab last saw. */
export class Bookshelf {
  constructor(readonly vault: Vault) {}

  /** The latest first. */
  async stories(): Promise<StoryRecord[]> {
    const stories = await this.#use("readonly", (items) => items.startingWith<StoryRecord>(storyKey("")));
    return stories.sort((one, other) => other.changedAt - one.changedAt);
  }

  /** Adds them all or none, and replaces nothing. */
  add(bundles: Bundle[]): Promise<StoryRecord[]> {
    return this.#use("readwrite", async (items) => {
      const added: StoryRecord[] = [];
      for (const { name, files, isNew } of bundles) {
        const blank = { id: crypto.randomUUID(), name, title: name, changedAt: 0, versions: {} };
        const story = await write(items, blank, files);
        added.push(isNew ? story : await markCopied(items, story, Object.values(story.versions)));
      }
      return added;
    });
  }

  remove(id: string): Promise<void> {
    return this.#use("readwrite", async (items) => {
      const story = await items.get<StoryRecord>(storyKey(id));
      for (const path of Object.keys(story?.versions ?? {})) await items.delete(fileKey(id, path));
      await items.delete(storyKey(id));
    });
  }

  storeOf(story: StoryRecord): Store {
    const { id } = story;
    let latest = story;
    const current = async (items: Items) => {
      // A story that another tab has deleted can be written again from this one.
      latest = (await items.get<StoryRecord>(storyKey(id))) ?? { ...story, versions: {} };
      return latest;
    };
    const look = async (items: Items, path: string, known: string | null): Promise<FileAnswer> => {
      const version = (await current(items)).versions[path];
      if (version === undefined) return { state: "missing" };
      if (version === known) return { state: "same" };
      return { state: "changed", version, text: (await items.get<string>(fileKey(id, path))) ?? "" };
    };
    const save = async (items: Items, path: string, { text, version }: SaveRequest): Promise<FileAnswer> => {
      if (!isMedia(path) && text.length > LIMITS.fileSize) {
        return { state: "failed", message: `A story may have ${figure(LIMITS.fileSize)} characters at most.` };
      }
      const standing = await look(items, path, version);
      if (standing.state !== "same" && !(standing.state === "missing" && version === null)) return standing;
      latest = await write(items, await current(items), { [path]: text });
      return { state: "saved", version: latest.versions[path] };
    };
    const noteCopied = async (items: Items, contents: Record<string, string>): Promise<void> => {
      const before = await current(items);
      const copied: string[] = [];
      // Another tab may have saved what this one has yet to show.
      for (const [path, version] of Object.entries(before.versions)) {
        if ((await items.get(fileKey(id, path))) === contents[path]) copied.push(version);
      }
      if (copied.length > 0) latest = await markCopied(items, before, copied);
    };
    const failed = ({ message }: Error): FileAnswer => ({ state: "failed", message });
    return {
      id,
      file: (path) => ({
        look: (version) => this.#use("readonly", (items) => look(items, path, version)).catch(failed),
        save: (request) => this.#use("readwrite", (items) => save(items, path, request)).catch(failed),
      }),
      keeper: {
        lasts: this.vault.lasts,
        isCopied: () => isCopied(latest),
        // With storage failing, the story only goes on asking to be downloaded.
        noteCopied: (contents) => this.#use("readwrite", (items) => noteCopied(items, contents)).catch(() => {}),
        // With storage failing, the files in use must still be listed and downloaded.
        paths: () =>
          this.#use("readonly", current).then(
            ({ versions }) => Object.keys(versions),
            () => [],
          ),
        remove: (path) =>
          this.#use("readwrite", async (items) => {
            const before = await current(items);
            const { [path]: _removed, ...versions } = before.versions;
            await items.delete(fileKey(id, path));
            await items.put(storyKey(id), { ...before, versions });
          }),
      },
    };
  }

  async #use<Result>(mode: "readonly" | "readwrite", work: (items: Items) => Promise<Result>): Promise<Result> {
    try {
      return await this.vault.transact(mode, work);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      throw new Refusal(
        error.name === "QuotaExceededError"
          ? "This browser has no room to keep more. Download your stories, and delete those that you can spare."
          : `This browser's storage has failed (${error.name}). Download the story, and then reload the page.`,
      );
    }
  }
}

async function write(items: Items, before: StoryRecord, files: Record<string, string>): Promise<StoryRecord> {
  const story = { ...before, changedAt: Date.now(), versions: { ...before.versions } };
  for (const [path, text] of Object.entries(files)) {
    story.versions[path] = crypto.randomUUID();
    if (path === MAIN) story.title = titleIn(text) ?? story.title;
    await items.put(fileKey(story.id, path), text);
  }
  await items.put(storyKey(story.id), story);
  return story;
}

async function markCopied(items: Items, before: StoryRecord, copied: string[]): Promise<StoryRecord> {
  const story = { ...before, copied };
  await items.put(storyKey(story.id), story);
  return story;
}

/** From its line alone, since the rest may have errors. */
function titleIn(text: string): string | undefined {
  const line = /^title *:(.{1,300})/im.exec(text)?.[1] ?? "";
  const title = parseDocument(`title:${line}`, { schema: "failsafe" }).get("title");
  return (typeof title === "string" && title.trim()) || undefined;
}
