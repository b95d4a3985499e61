import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Project } from "./file/project.ts";
import { FilesDialog } from "./files/files-dialog.tsx";
import { Help } from "./help.tsx";
import { baseName } from "./notices.tsx";
import { Glyph, GlyphButton } from "./parts.tsx";

interface MastheadProps {
  name: string;
  title: string | undefined;
  project: Project;
  /** Undefined while the source has errors. */
  onExport: (() => void) | undefined;
  /** Where there are other stories to go back to. */
  onLeave: (() => void) | undefined;
}

export function Masthead({ name, title = baseName(name), project, onExport, onLeave }: MastheadProps): VNode {
  useEffect(() => {
    document.title = `${title} · Clew studio`;
  }, [title]);
  const [dialog, open] = useState<"help" | "files">();
  const onClose = () => open(undefined);
  const { source, sheets } = project;
  const isFailing = project.store.keeper?.lasts === false || sheets.some(([, sync]) => sync.trouble);
  const saved = project.store.keeper ? "Saved in this browser" : "Saved";
  const saving = isFailing ? "Not saving" : sheets.every(([, sync]) => sync.isSaved) ? saved : "Saving…";
  return (
    <div class="bar masthead">
      {onLeave && <GlyphButton glyph="back" label="All stories" onClick={onLeave} />}
      <div class="running-head">
        <h1 dir="auto">{title}</h1>
        <p title={name}>
          <b class={isFailing ? "saving failing" : "saving"}>{saving}</b> · {baseName(name)}
        </p>
      </div>
      <GlyphButton glyph="undo" label="Undo the edit" disabled={!source.canUndo} onClick={() => source.undo()} />
      <GlyphButton glyph="redo" label="Redo the edit" disabled={!source.canRedo} onClick={() => source.redo()} />
      <GlyphButton glyph="unsure" label="How to write a story" onClick={() => open("help")} />
      {dialog === "help" && <Help onClose={onClose} />}
      <button type="button" class="action" title="Parts, pictures and downloading" onClick={() => open("files")}>
        <Glyph name="files" />
        <span>Files</span>
      </button>
      {dialog === "files" && <FilesDialog {...{ name, project, onClose }} />}
      <button
        type="button"
        class="primary action"
        title={onExport ? "Download the game as one web page" : "Mend the errors first"}
        disabled={!onExport}
        onClick={onExport}
      >
        <Glyph name="export" />
        <span>Export</span>
      </button>
    </div>
  );
}
