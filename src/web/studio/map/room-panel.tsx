import type { ComponentChildren, VNode } from "preact";
import {
  type Ending,
  newWay,
  type Page,
  roomPage,
  type Survey,
  staples,
  thingPage,
  wayPage,
  whereabouts,
} from "../../../author/forms/index.ts";
import { Adder } from "../forms/adder.tsx";
import type { Editing } from "../forms/editing.ts";
import { GlyphButton, SmallButton } from "../parts.tsx";

interface RoomPanelProps {
  editing: Editing;
  room: string;
  endings: Ending[];
  /** While the source has errors, nothing can be edited. */
  disabled: boolean;
  select: (room: string) => void;
}

/** The chosen room with its ways and things, the story's endings, and all that can be added. */
export function RoomPanel({ editing, room, endings, disabled, select }: RoomPanelProps): VNode {
  const { survey } = editing;
  const { rooms, things } = survey.outline;
  const opener = (page: Page, onMade?: (id: string) => void) => ({
    disabled,
    onClick: () => editing.open(page, onMade),
  });
  const hasOthers = rooms.length > 1;

  /** `what` names it on the button that removes it. */
  const row = (key: string, page: Page, what: string | undefined, words: ComponentChildren) => (
    <li key={key}>
      <button type="button" class="entry" {...opener(page)}>
        {words}
      </button>
      {what && (
        <GlyphButton glyph="close" label={`Remove ${what}`} disabled={disabled} onClick={() => editing.remove(page)} />
      )}
    </li>
  );
  const thingRow = (thing: (typeof things)[number]) => {
    const isPlain = thing.place === room || thing.traits.door || thing.rooms.length > 1;
    const words = (
      <>
        {thing.name} {!isPlain && <small>{whereabouts(survey, thing)}</small>}
      </>
    );
    return row(thing.id, thingPage(thing.id), `“${thing.name}”`, words);
  };
  const wayRow = ({ from, direction, to, oneWay, hidden }: Survey["ways"][number]) => {
    const [lead, there] =
      from.id === room ? [direction, to === null ? "no one room" : survey.name(to)] : ["from", from.name];
    const words = (
      <>
        <small>{lead}</small> {there} {to && oneWay && <small>one way</small>} {hidden && <small>hidden</small>}
      </>
    );
    return row(
      `${from.id} ${direction}`,
      wayPage(from.id, direction),
      `the way ${direction} from “${from.name}”`,
      words,
    );
  };
  const waysOut = survey.ways.filter(({ from }) => from.id === room);
  const oneWaysIn = survey.ways.filter(({ from, to, oneWay }) => to === room && oneWay && from.id !== room);
  const elsewhere = things.filter((thing) => thing.rooms.length === 0);
  const { room: newRoom, ...others } = staples(room);

  return (
    <div class="room-panel">
      <div class="room-head">
        <select aria-label="Room" value={room} onChange={(event) => select(event.currentTarget.value)}>
          {rooms.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <SmallButton label="Edit" {...opener(roomPage(room))} />
        <SmallButton label="Win here" {...opener(others.ending.page)} />
        {hasOthers && <SmallButton label="Remove" disabled={disabled} onClick={() => editing.remove(roomPage(room))} />}
      </div>
      <div>
        <Adder label={newRoom.label} {...opener(newRoom.page, select)} />
        {hasOthers && <Adder label="Connect" {...opener(newWay(room))} />}
        {Object.values(others).map(({ label, page }) => (
          <Adder key={label} label={label} {...opener(page)} />
        ))}
      </div>
      <div class="room-lists">
        <div>
          <h3 class="label">Ways</h3>
          {listOf([...waysOut, ...oneWaysIn].map(wayRow))}
        </div>
        <div>
          <h3 class="label">Things</h3>
          {listOf(things.filter((thing) => thing.rooms.includes(room)).map(thingRow))}
          {elsewhere.length > 0 && (
            <details>
              <summary>{elsewhere.length} in no room</summary>
              {listOf(elsewhere.map(thingRow))}
            </details>
          )}
        </div>
        <div class="endings">
          <h3 class="label">The story's endings</h3>
          {listOf(endings.map(({ label, page }, at) => row(String(at), page, undefined, label)))}
        </div>
      </div>
    </div>
  );
}

const listOf = (rows: VNode[]): VNode =>
  rows.length > 0 ? <ul class="entries">{rows}</ul> : <p class="none">None yet</p>;
