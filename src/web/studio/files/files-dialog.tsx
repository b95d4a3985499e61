import "./files.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { endingOf, MEDIA_FORMATS } from "../../../story/files.ts";
import { inQuotes } from "../../../story/source/traps.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { english } from "../../words.ts";
import type { Project } from "../file/project.ts";
import { isMedia } from "../file/protocol.ts";
import { baseName } from "../notices.tsx";
import { SmallButton } from "../parts.tsx";
import { addFile, addPart } from "./adding.ts";
import { DeleteButton, FilePicker } from "./buttons.tsx";
import { offered, STORY_FILE_ENDINGS } from "./contents.ts";
import { downloadStory } from "./download.ts";
import { useErrand } from "./use-errand.ts";

interface FilesDialogProps {
  /** Of the main file. */
  name: string;
  project: Project;
  onClose: () => void;
}

/** Lists the story's files, adds to them, and downloads them. */
export function FilesDialog({ name, project, onClose }: FilesDialogProps): VNode {
  const { refusal, isBusy, run } = useErrand();
  const [paths, setPaths] = useState<string[]>([]);
  /** A folder on disk is not listed, so these would be out of sight until the story names them. */
  const [added, setAdded] = useState<string[]>([]);
  const [partName, setPartName] = useState("");
  useEffect(() => void project.paths().then(setPaths), [isBusy, project.revision, project.named.join()]);

  const makePart = (typed: string) => run(() => addPart(project, name, typed).then(onClose));
  const addFiles = (files: File[]) =>
    run(async () => {
      for (const file of files) {
        const path = await addFile(project, name, offered(file));
        setAdded((others) => [...others, path]);
      }
    });
  const remove = (path: string) => {
    setAdded(added.filter((each) => each !== path));
    void run(() => project.remove(path));
  };
  const row = (path: string) => {
    const isNamed = project.named.includes(path);
    const isMissing = isNamed && !project.has(path);
    const isRemovable = project.store.keeper && !isMissing && (!isNamed || isMedia(path));
    return (
      <li key={path}>
        <div>
          <b>{path}</b>
          <small>
            {isMissing ? "Missing: the story names it, so add it" : isNamed ? kindOf(path) : howToUse(path)}
          </small>
        </div>
        {!isMedia(path) && (isMissing || !isNamed) && (
          <SmallButton label={isMissing ? "Create" : "Include"} onClick={() => makePart(path)} />
        )}
        {isRemovable && <DeleteButton name={path} onDelete={() => remove(path)} />}
      </li>
    );
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void makePart(partName);
  };
  return (
    <Dialog title="The story's files" words={english} onClose={onClose}>
      <div class="files">
        <ul class="file-list">
          <li>
            <div>
              <b>{baseName(name)}</b>
              <small>The main file</small>
            </div>
          </li>
          {[...new Set([...paths, ...added])].sort().map(row)}
        </ul>
        <form onSubmit={submit}>
          <input
            aria-label="Name of a new part"
            placeholder="Such as: cellar"
            value={partName}
            onInput={(event) => setPartName(event.currentTarget.value)}
          />
          <button type="submit">Add a part</button>
        </form>
        <p class="file-refusal" role="alert">
          {refusal}
        </p>
        <div class="file-buttons">
          <FilePicker label="Add a picture, sound or file" endings={STORY_FILE_ENDINGS} onPick={addFiles} />
          <button type="button" class="primary" onClick={() => run(() => downloadStory(name, project))}>
            Download the story
          </button>
        </div>
      </div>
    </Dialog>
  );
}

const isPicture = (path: string): boolean => MEDIA_FORMATS[endingOf(path)].type.startsWith("image/");

const kindOf = (path: string): string => (isMedia(path) ? (isPicture(path) ? "A picture" : "A sound") : "A part");

function howToUse(path: string): VNode | string {
  if (!isMedia(path)) return "Not in use";
  const file = /^[\w./-]+$/.test(path) ? path : inQuotes(path);
  return (
    <>
      Not in use. Give this name in the form of a room or thing, or write{" "}
      <code>{`${isPicture(path) ? "image" : "sound"}: { file: ${file}, alt: What it is }`}</code>
    </>
  );
}
