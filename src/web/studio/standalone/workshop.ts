import { keepSaving } from "../file/keep-saving.ts";
import { Project } from "../file/project.ts";
import { Source } from "../source/source.ts";
import type { Bookshelf, Bundle } from "./bookshelf.ts";
import type { StoryRecord } from "./vault.ts";

export const addressOf = ({ id }: StoryRecord): string => `#${id}`;

/** The stories that this tab has opened. Each stays open, so that leaving it loses neither its undo nor unsaved text. */
export class Workshop {
  readonly #open = new Map<string, { story: StoryRecord; project: Promise<Project>; saving: AbortController }>();

  constructor(readonly shelf: Bookshelf) {}

  /** With what was typed a moment ago. */
  async stories(): Promise<StoryRecord[]> {
    for (const { project } of this.#open.values()) await (await project).step();
    return this.shelf.stories();
  }

  async storyAt(address: string): Promise<StoryRecord | undefined> {
    const opened = [...this.#open.values()].map(({ story }) => story);
    const isThere = (story: StoryRecord) => addressOf(story) === address;
    // The list says why, if the stories can't be read.
    return opened.find(isThere) ?? (await this.shelf.stories().catch(() => [])).find(isThere);
  }

  projectOf(story: StoryRecord): Promise<Project> {
    const known = this.#open.get(story.id);
    if (known) return known.project;
    const [fresh, saving] = [new Project(new Source(), this.shelf.storeOf(story)), new AbortController()];
    const project = fresh.open().then(() => {
      keepSaving(fresh, saving.signal);
      return fresh;
    });
    this.#open.set(story.id, { story, project, saving });
    return project;
  }

  add(bundles: Bundle[]): Promise<StoryRecord[]> {
    // Otherwise a browser that is short of room may clear the stories unasked.
    void navigator.storage?.persist().catch(() => {});
    return this.shelf.add(bundles);
  }

  async remove({ id }: StoryRecord): Promise<void> {
    await this.shelf.remove(id);
    const known = this.#open.get(id);
    this.#open.delete(id);
    known?.saving.abort();
    for (const [, sync] of (await known?.project)?.sheets ?? []) sync.forgetDraft();
  }
}
