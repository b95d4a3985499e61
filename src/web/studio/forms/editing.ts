import type { Edit } from "../../../author/edit/index.ts";
import type { Page, Survey } from "../../../author/forms/index.ts";
import type { StoryFiles } from "../story-files.ts";

/** What the forms need of the pane that shows them. */
export interface Editing {
  files: Pick<StoryFiles, "add" | "fetchAsked">;
  /** The story as it last worked. */
  survey: Survey;
  /** The story at this very moment, for making an edit. It throws an `EditError` if the source has errors. */
  now(): Survey;
  /** `report` says what was done. */
  apply(edit: Edit, report: string): void;
  /** Opens a form above any that are open. `onMade` hears the id of what it makes. */
  open(page: Page, onMade?: (id: string) => void): void;
  /** Asks whether to remove a form's subject. */
  remove(page: Page, onRemoved?: () => void): void;
}
