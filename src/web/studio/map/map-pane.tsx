import { located } from "../../../story/parts.ts";
import "./map.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { wholeMap } from "../../../author/map/whole.ts";
import { GlyphButton, Pane } from "../parts.tsx";
import type { Source } from "../source/source.ts";
import type { Compiled } from "../use-reading.ts";
import type { Editing } from "./forms.ts";
import { MapView } from "./map-view.tsx";
import { type FormMaker, RoomPanel } from "./room-panel.tsx";

interface MapPaneProps {
  source: Source;
  /** The last text that had no errors. */
  compiled: Compiled;
  hasErrors: boolean;
  current: string | undefined;
  path: string[] | undefined;
  /** Called after an edit, so that the other panes need not wait for a pause in the typing. */
  onEdit: () => void;
}

const ZOOM = { step: 1.25, least: 0.1, most: 2.5 };

export function MapPane({ source, compiled, hasErrors, current, path, onEdit }: MapPaneProps): VNode {
  const { outline } = compiled;
  const map = useMemo(() => wholeMap(compiled.story), [compiled]);
  const [chosen, choose] = useState<string>();
  const [form, setForm] = useState<{ make: FormMaker }>();
  const [done, setDone] = useState<{ text: string; report: string }>();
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
    const isInSource = entity?.kind === "room" && located(compiled.story, entity.at).file === undefined;
    if (isInSource && compiled.text === source.text) source.pointAt(entity.at.line);
  };
  const onClose = () => setForm(undefined);
  const apply: Editing["apply"] = (report, change) => {
    const edit = change(source.text);
    source.receive(edit.text, { reveal: true });
    onEdit();
    onClose();
    setDone({ text: edit.text, report: [report, ...edit.notes].join(" ") });
    return edit;
  };
  const zoomBy = (factor: number) => () =>
    setZoom(Math.max(ZOOM.least, Math.min(ZOOM.most, (zoom ?? fitted.current) * factor)));
  const tools = (
    <>
      <GlyphButton glyph="minus" label="Zoom out" onClick={zoomBy(1 / ZOOM.step)} />
      <GlyphButton glyph="plus" label="Zoom in" onClick={zoomBy(ZOOM.step)} />
      <GlyphButton glyph="fit" label="Fit the map" onClick={() => setZoom(undefined)} />
    </>
  );

  // A long story has a long list of rooms, which need not be drawn again at every key.
  const panel = useMemo(
    () => <RoomPanel {...{ outline, room, select }} disabled={hasErrors} open={(make) => setForm({ make })} />,
    [outline, room, hasErrors],
  );

  const hint = outline.rooms.length === 1 ? "This is your first room. Describe it with Edit, then add another." : "";
  const report = done?.text === source.text ? done.report : hint;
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
      {form?.make({ outline, apply, onClose, select: choose, text: source.text })}
    </Pane>
  );
}
