import type { VNode } from "preact";
import { counted } from "../../core/words.ts";
import type { FilePosition } from "../../story/parts.ts";
import { download } from "../parts/files.ts";
import { lineSetAside } from "./file/merge.ts";
import type { Project } from "./file/project.ts";
import { MAIN } from "./file/protocol.ts";
import type { News, Sync, Trouble } from "./file/sync.ts";
import { GlyphButton, SmallButton } from "./parts.tsx";

interface NoticesProps {
  name: string;
  project: Project;
  goTo: (at: FilePosition) => void;
  onDownload: () => void;
}

export const NOT_KEPT =
  "This browser does not let the page keep your work. Download each story before you close the page.";

export const NOT_DOWNLOADED = "Your changes are not in a file yet.";

export const baseName = (path: string): string => path.replace(/^.*[/\\]/, "");

/** All that the author must know about the files. */
export function Notices({ name, project, goTo, onDownload }: NoticesProps): VNode {
  const files = project.sheets.map(([path, sync]) => ({
    path,
    sync,
    label: path || baseName(name),
    text: project.source.textOf(path),
  }));
  // That the command has stopped is said once, and again only of a part with changes to lose.
  const isWorthSaying = (path: string, { trouble, hasChanges }: Sync) =>
    path === MAIN || hasChanges || trouble?.state === "missing" || trouble?.state === "failed";
  return (
    <>
      {project.store.keeper?.lasts && <DownloadLine isDue={project.needsDownload} onDownload={onDownload} />}
      <div role="alert">
        {project.store.keeper?.lasts === false && (
          <div class="file-notice trouble">
            <p>{NOT_KEPT}</p>
            <SmallButton label="Download the story" onClick={onDownload} />
          </div>
        )}
        {files.map(
          ({ path, sync, label, text }) =>
            sync.trouble &&
            isWorthSaying(path, sync) && (
              <div key={path} class="file-notice trouble">
                <p>{troubleText(sync.trouble, label, sync)}</p>
                {sync.trouble.state === "missing" && (
                  <SmallButton label="Write it again" onClick={() => project.restore(path)} />
                )}
                <SmallButton
                  label={path === MAIN ? "Download the text" : `Download ${path}`}
                  onClick={() => download(baseName(label), text, "application/yaml")}
                />
              </div>
            ),
        )}
      </div>
      <div role="status">
        {files.map(({ path, sync, label, text }) => {
          if (!sync.news) return undefined;
          const line = sync.news.clashed ? lineSetAside(text) : 0;
          return (
            <div key={path} class="file-notice">
              <p>{newsText(sync.news, label)}</p>
              {line > 0 && <SmallButton label="Show them" onClick={() => goTo({ file: path, line, column: 1 })} />}
              {sync.news.wiped && <SmallButton label="Put my lines back" onClick={() => sync.putBack()} />}
              <GlyphButton glyph="close" label="Dismiss" onClick={() => sync.dismissNews()} />
            </div>
          );
        })}
      </div>
    </>
  );
}

/** Always there, so that the first key after a download does not move the text. */
function DownloadLine({ isDue, onDownload }: { isDue: boolean; onDownload: () => void }): VNode {
  return (
    <div class={isDue ? "download-line due" : "download-line"}>
      <p>{isDue ? NOT_DOWNLOADED : "No changes to download."}</p>
      <SmallButton label="Download" onClick={onDownload} />
    </div>
  );
}

export function troubleText(trouble: Trouble, file: string, { hasChanges, hasDraft }: Sync): string {
  const unsaved = hasDraft
    ? " This browser keeps your unsaved changes, for the next time that you open the file in the studio."
    : " Your unsaved changes are in this tab only, so download the text before you close it.";
  return causeOf(trouble, file) + (hasChanges ? unsaved : "");
}

export function causeOf(trouble: Trouble, file: string): string {
  switch (trouble.state) {
    case "missing":
      return `${file} has been moved or deleted.`;
    case "failed":
      return trouble.message;
    case "stopped":
      return "The studio has stopped, so nothing can be saved. Run clew studio again to go on.";
    case "refused":
      return "The studio has been started again. Go on from its new link.";
  }
}

function newsText({ kind, clashed, wiped }: News, file: string): string {
  const what = {
    loaded: `${file} was changed outside this tab, and this is the new text. Undo brings back the old.`,
    merged: `${file} was changed outside this tab while you were writing. Your unsaved changes are kept.`,
    recovered: "Changes that were not saved last time have been brought back.",
    restored: `Your lines are back in ${file}.`,
  }[kind];
  const loss =
    wiped &&
    `${file} was changed outside this tab, which took out or changed ${counted(wiped.count, "line")} that you had written here.`;
  const clash = " Where both changed the same lines, yours are now comments at the end of the file.";
  return (loss ?? what) + (clashed ? clash : "");
}
