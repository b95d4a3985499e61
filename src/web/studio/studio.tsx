import type { FilePosition } from "../../story/parts.ts";
import { useCounter } from "../parts/use-counter.ts";
import "./studio.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { DeadEnd, Proof } from "../../prover/prove.ts";
import { buildPage } from "../export/page.ts";
import { download } from "../parts/files.ts";
import { ChartPane } from "./chart/chart-pane.tsx";
import { useChart } from "./chart/use-chart.ts";
import { ExportDialog } from "./export-dialog.tsx";
import type { Project } from "./file/project.ts";
import { addFile } from "./files/adding.ts";
import { offered } from "./files/contents.ts";
import { downloadStory, renamed } from "./files/download.ts";
import { MapPane } from "./map/map-pane.tsx";
import { Masthead } from "./masthead.tsx";
import { Notices } from "./notices.tsx";
import { Glyph, Pane, type PaneName } from "./parts.tsx";
import { FRESH_START, type Playing, PlayPane } from "./play-pane.tsx";
import { ProofPane } from "./proof/proof-pane.tsx";
import { useProof } from "./proof/use-proof.ts";
import { verdictOn } from "./proof/verdict.ts";
import type { Problem } from "./source/source.ts";
import { SourcePane } from "./source/source-pane.tsx";
import type { StoryFiles } from "./story-files.ts";
import type { Supplies } from "./supplies.ts";
import { type Reading, useReading } from "./use-reading.ts";
import { useUndoKeys } from "./use-undo-keys.ts";

interface StudioProps {
  /** Of the file. */
  name: string;
  project: Project;
  supplies: Supplies;
  /** Goes back to the list of stories, where there is one. */
  onLeave?: () => void;
}

const PANES: Record<PaneName, string> = { source: "Source", map: "Map", chart: "Chart", proof: "Proof", play: "Play" };

export function Studio({ name, project, supplies, onLeave }: StudioProps): VNode {
  const [, redraw] = useCounter();
  useLayoutEffect(() => {
    project.onChange = redraw;
  }, [project]);
  const { source } = project;
  useUndoKeys(source);
  const [reading, readNow] = useReading(project);
  const files = useMemo(() => filesOf(project, name, readNow), [project, name]);
  const { compiled } = reading;
  const hasErrors = !reading.story;
  const isCurrent = reading.revision === project.revision;
  const proving = useProof(isCurrent ? reading.story : null, () => supplies.startWorker("proof"));
  const { proof } = proving;
  const verdict = verdictOn(isCurrent ? reading : undefined, proving);
  const problems = useMemo(() => problemsOf(reading, proof), [reading, proof]);

  /** Where there is no room for all. The map and the chart always share a place. */
  const [pane, turnTo] = useState<PaneName>(hasErrors ? "source" : "map");
  const charted = pane === "chart" && isCurrent ? reading.story : null;
  const charting = useChart(charted, proof ?? null, () => supplies.startWorker("chart"));
  const visit = useVisits(turnTo);
  const [isExporting, setExporting] = useState(false);
  const [script, setScript] = useState(FRESH_START);
  const [here, setHere] = useState<string>();
  const [clicked, setClicked] = useState<DeadEnd>();
  const deadEnd = proof?.deadEnds.find((each) => each === clicked);

  const goTo = (at: FilePosition) => {
    if (!source.view.dom.offsetParent) turnTo("source");
    source.point(at);
    // The editor of another file, or on a phone, is not on the screen yet.
    source.view.focus();
    requestAnimationFrame(() => source.view.focus());
  };
  const show = (next: DeadEnd | undefined) => {
    setClicked(next);
    if (!next) return source.unmark();
    source.point(next);
    if (next.seed !== null) setScript({ seed: next.seed, commands: next.commands });
  };
  const play = (next: Playing) => {
    show(undefined);
    setScript(next);
    visit("play");
  };
  const exportPage = async () => {
    const { story } = project.read();
    if (!story) return;
    const knownWins = proof?.walkthrough && proof.seed !== null ? [{ seed: proof.seed, lines: proof.walkthrough }] : [];
    download(renamed(name, "html"), await buildPage({ ...story, knownWins }, supplies.player), "text/html");
  };

  return (
    <div class="studio" data-pane={pane}>
      <header>
        <Masthead
          {...{ name, project, onLeave }}
          title={compiled?.story.title}
          onExport={hasErrors ? undefined : () => setExporting(true)}
        />
        <Notices {...{ name, project, goTo }} onDownload={() => downloadStory(name, project)} />
        {isExporting && (
          <ExportDialog {...{ verdict, proving }} onExport={exportPage} onClose={() => setExporting(false)} />
        )}
        <p class="unseen" role="status">
          {verdict.tone === "busy" ? "" : verdict.headline}
        </p>
      </header>
      <nav aria-label="Panes">
        {(Object.keys(PANES) as PaneName[]).map((each) => (
          <button
            key={each}
            type="button"
            class={`to-${each} ${each === "proof" ? verdict.tone : ""}`}
            aria-pressed={each === pane}
            onClick={() => turnTo(each)}
          >
            {each === "proof" && <Glyph name={verdict.tone} />}
            {PANES[each]}
          </button>
        ))}
      </nav>
      <main>
        <SourcePane {...{ name, project, problems, isCurrent, goTo }} />
        {compiled ? (
          <MapPane {...{ files, compiled, hasErrors }} current={here} path={deadEnd?.rooms} />
        ) : (
          <Waiting name="map" />
        )}
        <ChartPane {...charting} hasErrors={hasErrors} fileName={renamed(name, "svg")} />
        <ProofPane
          {...{ verdict, proving, show, play, goTo }}
          shown={deadEnd}
          turnTo={(next) => (next === "source" && deadEnd ? goTo(deadEnd) : visit(next))}
        />
        {compiled ? (
          <PlayPane
            {...{ script, hasErrors, play }}
            story={compiled.story}
            hintWorker={() => supplies.startWorker("hints")}
            onArrive={setHere}
          />
        ) : (
          <Waiting name="play" />
        )}
      </main>
    </div>
  );
}

/** Turns to a pane and takes the focus along, since the button that led there may go out of sight. */
function useVisits(turnTo: (pane: PaneName) => void): (pane: PaneName) => void {
  const [last, setLast] = useState<{ pane: PaneName }>();
  useEffect(() => {
    const section = last && document.querySelector<HTMLElement>(`.pane-${last.pane}`);
    // On a touch screen, a field would bring up the keyboard.
    const field = matchMedia("(pointer: fine)").matches && section?.querySelector<HTMLElement>(".prompt input");
    (field || section)?.focus();
  }, [last]);
  return (pane) => {
    turnTo(pane);
    setLast({ pane });
  };
}

function filesOf(project: Project, name: string, readNow: () => void): StoryFiles {
  return {
    get texts() {
      return project.texts;
    },
    fetchAsked: () => project.fetchAsked(),
    add: (file) => addFile(project, name, offered(file)),
    apply(changed) {
      project.source.apply(changed);
      readNow();
    },
    point: (at) => project.source.point(at),
  };
}

function Waiting({ name }: { name: PaneName }): VNode {
  return (
    <Pane name={name} title={PANES[name]}>
      <p class="pane-message">This appears once the errors in the source are mended.</p>
    </Pane>
  );
}

function problemsOf(reading: Reading, proof: Proof | undefined): Problem[] {
  const errors = [...reading.errors, ...(proof?.errors ?? [])];
  const warnings = [...reading.warnings, ...(proof?.warnings ?? [])];
  return [
    ...errors.map((each): Problem => ({ ...each, severity: "error" })),
    ...warnings.map((each): Problem => ({ ...each, severity: "warning" })),
  ];
}
