import { type FilePosition, lineNumber } from "../../../story/parts.ts";
import "./source.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../../core/words.ts";
import type { Project } from "../file/project.ts";
import { baseName } from "../notices.tsx";
import { Pane } from "../parts.tsx";
import type { Problem } from "./source.ts";

interface SourcePaneProps {
  /** Of the main file. */
  name: string;
  project: Project;
  problems: Problem[];
  /** Whether the problems are those of the text as it is now. */
  isCurrent: boolean;
  goTo: (at: FilePosition) => void;
}

export function SourcePane({ name, project, problems, isCurrent, goTo }: SourcePaneProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const { source, sheets } = project;
  const { view } = source;
  useLayoutEffect(() => {
    const hadFocus = holder.current?.contains(document.activeElement);
    holder.current?.replaceChildren(view.dom);
    view.requestMeasure();
    if (hadFocus) view.focus();
  }, [view]);
  useEffect(() => void (isCurrent && source.showProblems(problems)), [problems, isCurrent]);

  const tally = (["error", "warning"] as const).flatMap((kind) => {
    const count = problems.filter(({ severity }) => severity === kind).length;
    return count > 0 ? counted(count, kind) : [];
  });
  const help = (
    <p id="tab-help" class="pane-note">
      Ctrl-Space suggests · Esc, then Tab, moves on
    </p>
  );
  return (
    <Pane name="source" title="Source" tools={help}>
      {sheets.length > 1 && (
        <fieldset class="file-tabs" aria-label="File to show">
          {sheets.map(([path]) => (
            <button key={path} type="button" aria-pressed={path === source.shown} onClick={() => source.show(path)}>
              {path || baseName(name)}
            </button>
          ))}
        </fieldset>
      )}
      <div ref={holder} class="editor" />
      {problems.length > 0 && (
        <div class="problems">
          <h3 class="label">{tally.join(", ")}</h3>
          <ul class="problem-list">
            {problems.map(({ file, line, column, severity, message, fix }) => (
              <li key={`${file}:${line}:${column} ${message}`}>
                <button type="button" class={`problem ${severity}`} onClick={() => goTo({ file, line, column })}>
                  <b>
                    <span class="unseen">{severity}, </span>Line {lineNumber({ file, line, column })}
                  </b>
                  <span>
                    {message} {fix && <span class="fix">{fix}</span>}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Pane>
  );
}
