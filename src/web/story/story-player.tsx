import { themeOf } from "./theme.ts";
import { useSound } from "./use-sound.ts";
import "../theme.css";
import "./story.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MetaName } from "../../core/meta.ts";
import { lines } from "../../core/words.ts";
import { vocabularyOf } from "../../engine/parser/vocabulary.ts";
import type { Story } from "../../story/form.ts";
import type { Host } from "../host.ts";
import { Announcer } from "../parts/announcer.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { download } from "../parts/files.ts";
import { Tool } from "../parts/icon.tsx";
import { Ornament } from "../parts/ornament.tsx";
import { Player } from "../parts/player.tsx";
import { SavesDialog, UnkeptNotice } from "../parts/saves.tsx";
import { useTable } from "../table/use-table.ts";
import { MapPane } from "./map-pane.tsx";
import { Prompt } from "./prompt.tsx";
import { storyTable, transcriptFileOf } from "./story-table.ts";
import { Surroundings } from "./surroundings.tsx";
import { Transcript } from "./transcript.tsx";
import { spoken } from "./typeset.ts";

export interface StoryPlayerProps {
  story: Story;
  host: Host;
  /** Starts a script that calls `serveHints`. Without it, a hint holds up the page while it is worked out. */
  hintWorker?: () => Worker;
  /** Takes the focus as it opens, where there is a mouse. */
  autofocus?: boolean;
}

/** Plays a story, filling the element that it is drawn in. A new `story` or `host` object opens the game afresh. */
export function StoryPlayer({ story, host, hintWorker, autofocus }: StoryPlayerProps): VNode {
  const { table, explorer, hints, log } = useMemo(() => storyTable(story, host, hintWorker), [story, host]);
  useTable(table, () => table.open());
  useEffect(() => () => hints.stop(), [hints]);
  const { words, shown, isOver } = table;
  const [dialog, setDialog] = useState<"saves" | "map">();
  const field = useRef<HTMLInputElement>(null);
  const map = useMemo(() => shown && explorer.map(table.session.run), [shown]);
  const hasMap = useMemo(() => story.entities.filter(({ kind }) => kind === "room").length > 1, [story]);
  const hasScore = useMemo(() => story.variables.some(({ points }) => points), [story]);
  const sound = useSound(story, table.entries.at(-1));
  const colours = story.style?.colours;
  const mapTheme = colours && (colours.isDark ? "dark" : "light");
  const mapTitle = words("page.map");

  // On a phone, the focus would bring up a keyboard that a tapping player does not want.
  const focusField = () => matchMedia("(pointer: fine)").matches && field.current?.focus({ preventScroll: true });
  useEffect(() => void (autofocus && focusField()), []);
  const act = (command: string) => {
    void table.send(command);
    focusField();
  };
  const meta = (name: MetaName) => () => act(vocabularyOf(story).lexicon.shownAlone(name));
  // A dialog gives the focus back to what had it, and the next thing to do is nearly always to type.
  useEffect(() => (dialog ? () => void focusField() : undefined), [dialog]);
  const close = () => setDialog(undefined);
  const downloadTranscript = async () => download(transcriptFileOf(story), await log.text(), "text/plain");
  const restart = () => {
    close();
    void table.begin().then(focusField);
  };
  const restartButton = (
    <button type="button" onClick={restart}>
      {words("page.restart")}
    </button>
  );

  const status = shown?.reply.status ?? "playing";
  const outcome = status === "playing" ? undefined : words(`page.${status}`);
  const standing = shown && [
    // A long last reply leaves the ending out of sight.
    outcome,
    hasScore && words("page.score", { points: `${shown.reply.score}` }),
    words("page.turn", { turns: `${shown.reply.turns}` }),
  ];
  return (
    <Player language={story.language} style={themeOf(story.style)}>
      <div class="bar">
        <div class="running-head">
          <h1 dir="auto">{story.title}</h1>
          <p dir="auto">
            {shown?.view.heading && <span class="whereabouts">{shown.view.heading} · </span>}
            {standing?.filter(Boolean).join(" · ")}
          </p>
        </div>
        <Tool icon="undo" label={words("page.undo")} onClick={meta("undo")} />
        {story.hints && <Tool icon="hint" label={words("page.hint")} onClick={meta("hint")} />}
        {hasMap && map && <Tool icon="map" label={mapTitle} onClick={() => setDialog("map")} />}
        {sound && (
          <Tool
            icon={sound.isOn ? "sound" : "muted"}
            label={words(sound.isOn ? "page.mute" : "page.sound")}
            onClick={sound.toggle}
          />
        )}
        <Tool icon="saves" label={words("page.saves")} onClick={() => setDialog("saves")} />
        <Tool icon="help" label={words("page.help")} onClick={meta("help")} />
      </div>
      <UnkeptNotice table={table} />
      <div class={story.uppercase ? "spread capitals" : "spread"}>
        <Transcript table={table} story={story} act={act} play={sound?.play}>
          {shown && isOver && (
            <div class="ending">
              <Ornament />
              <h2>{words("page.ended")}</h2>
              {outcome && <p class={`outcome ${status}`}>{outcome}</p>}
              {table.verdict?.text && <p class="note">{table.verdict.text}</p>}
              {restartButton}
            </div>
          )}
        </Transcript>
        <Prompt table={table} field={field} />
        <section class="margin" aria-label={words("page.around")}>
          {hasMap && map && dialog !== "map" && <MapPane map={map} label={mapTitle} theme={mapTheme} bare />}
          {shown && !isOver && <Surroundings view={shown.view} words={words} act={act} />}
        </section>
      </div>
      <Announcer entry={shown && table.entries.at(-1)} spoken={(text) => lines(spoken(text), outcome ?? "")} />
      {dialog === "saves" && (
        <SavesDialog table={table} language={story.language} onClose={close}>
          <button type="button" onClick={downloadTranscript}>
            {words("page.transcript")}
          </button>
          {restartButton}
        </SavesDialog>
      )}
      {dialog === "map" && map && (
        <Dialog title={mapTitle} words={words} wide onClose={close}>
          <MapPane map={map} label={story.title} theme={mapTheme} bare />
        </Dialog>
      )}
    </Player>
  );
}
