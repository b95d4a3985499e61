import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Project } from "./file/project.ts";
import { Help } from "./help.tsx";
import { baseName } from "./notices.tsx";
import { Glyph, GlyphButton } from "./parts.tsx";

interface MastheadProps {
  name: string;
  title: string | undefined;
  project: Project;
  /** Undefined while the source has errors. */
  onExport: (() => void) | undefined;
}

export function Masthead({ name, title = baseName(name), project, onExport }: MastheadProps): VNode {
  useEffect(() => {
    document.title = `${title} · Clew studio`;
  }, [title]);
  const [isHelping, setHelping] = useState(false);
  const { source, sheets } = project;
  const isFailing = sheets.some(([, sync]) => sync.trouble);
  const saving = sheets.every(([, sync]) => sync.isSaved) ? "Saved" : isFailing ? "Not saving" : "Saving…";
  return (
    <div class="bar masthead">
      <div class="running-head">
        <h1 dir="auto">{title}</h1>
        <p title={name}>
          <b class={isFailing ? "saving failing" : "saving"}>{saving}</b> · {baseName(name)}
        </p>
      </div>
      <GlyphButton glyph="undo" label="Undo the edit" disabled={!source.canUndo} onClick={() => source.undo()} />
      <GlyphButton glyph="redo" label="Redo the edit" disabled={!source.canRedo} onClick={() => source.redo()} />
      <GlyphButton glyph="unsure" label="How to write a story" onClick={() => setHelping(true)} />
      {isHelping && <Help onClose={() => setHelping(false)} />}
      <button
        type="button"
        class="primary export"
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
