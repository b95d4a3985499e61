import "./map.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { contentsPage, endingsOf, mapWithEndings, Survey, settingsPage } from "../../../author/forms/index.ts";
import { located } from "../../../story/parts.ts";
import { MAIN } from "../file/protocol.ts";
import { useForms } from "../forms/use-forms.tsx";
import { GlyphButton, Pane, SmallButton } from "../parts.tsx";
import type { StoryFiles } from "../story-files.ts";
import type { Compiled } from "../use-reading.ts";
import { MapView } from "./map-view.tsx";
import { RoomPanel } from "./room-panel.tsx";

interface MapPaneProps {
  files: StoryFiles;
  /** The story as it last was without errors. */
  compiled: Compiled;
  hasErrors: boolean;
  current: string | undefined;
  path: string[] | undefined;
}

const ZOOM = { step: 1.25, least: 0.1, most: 2.5 };

export function MapPane({ files, compiled, hasErrors, current, path }: MapPaneProps): VNode {
  const survey = useMemo(() => new Survey(compiled.text), [compiled]);
  const { outline } = survey;
  const endings = endingsOf(survey);
  const map = useMemo(() => mapWithEndings(survey), [survey]);
  const [chosen, choose] = useState<string>();
  /** It is shown until the story changes again. */
  const [done, setDone] = useState<{ texts: string; report: string }>();
  const allTexts = () => Object.values(files.texts).join("");
  const [editing, dialogs] = useForms(survey, files, (report) => setDone({ texts: allTexts(), report }));
  const [zoom, setZoom] = useState<number>();
  const fitted = useRef(1);
  const roomWith = (id: string | undefined) => outline.rooms.find((each) => each.id === id);
  const room = roomWith(chosen) ?? roomWith(outline.start) ?? outline.rooms[0];
  useEffect(() => void (path && choose(path.at(-1))), [path]);

  // The button that opened a form may have gone with the edit.
  useEffect(() => {
    if (done && document.activeElement === document.body)
      document.querySelector<HTMLElement>(".room-head select")?.focus();
  }, [done]);

  const select = (id: string) => {
    choose(id);
    const entity = compiled.story.entities.find((each) => each.id === id);
    if (entity?.kind === "room" && compiled.text === files.texts[MAIN]) files.point(located(compiled.story, entity.at));
  };
  const zoomBy = (factor: number) => () =>
    setZoom(Math.max(ZOOM.least, Math.min(ZOOM.most, (zoom ?? fitted.current) * factor)));
  const tools = (
    <>
      <SmallButton label="Whole story" disabled={hasErrors} onClick={() => editing.open(contentsPage)} />
      <SmallButton label="Settings" disabled={hasErrors} onClick={() => editing.open(settingsPage)} />
      <GlyphButton glyph="minus" label="Zoom out" onClick={zoomBy(1 / ZOOM.step)} />
      <GlyphButton glyph="plus" label="Zoom in" onClick={zoomBy(ZOOM.step)} />
      <GlyphButton glyph="fit" label="Fit the map" onClick={() => setZoom(undefined)} />
    </>
  );

  // A long story has a long list of rooms, which need not be drawn again at every key.
  const panel = useMemo(
    () => <RoomPanel {...{ editing, endings, select }} room={room.id} disabled={hasErrors} />,
    [editing, room, hasErrors],
  );

  const hint = outline.rooms.length === 1 ? "This is your first room. Describe it with Edit, then add another." : "";
  const report = done && done.texts === allTexts() ? done.report : hint;
  return (
    <Pane name="map" title="Map" tools={tools}>
      <MapView
        {...{ map, current, path, zoom, select }}
        selected={room.id}
        onFit={(scale) => {
          fitted.current = scale;
        }}
      />
      <p class="map-report" role="status">
        {hasErrors ? "This is the story as it last worked. Mend the source to edit it from here." : report}
      </p>
      {panel}
      {dialogs}
    </Pane>
  );
}
