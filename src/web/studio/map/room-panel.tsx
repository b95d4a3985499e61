import type { ComponentChildren, VNode } from "preact";
import {
  disconnect,
  type ExitOutline,
  type Outline,
  type RoomOutline,
  type ThingOutline,
} from "../../../author/edit/index.ts";
import { type ButtonProps, Glyph, GlyphButton, SmallButton } from "../parts.tsx";
import type { Editing } from "./forms.ts";
import { type Removal, RemovalForm, removalOf } from "./removal-form.tsx";
import { RoomForm, WinForm } from "./room-forms.tsx";
import { ThingForm } from "./thing-forms.tsx";
import { NewWayForm, WayForm } from "./way-forms.tsx";

export type FormMaker = (editing: Editing & { text: string }) => VNode;

interface RoomPanelProps {
  outline: Outline;
  room: RoomOutline;
  /** While the source has errors, nothing can be edited. */
  disabled: boolean;
  select: (room: string) => void;
  open: (form: FormMaker) => void;
}

/** The chosen room, with its ways and its things, and all that can be done to them. */
export function RoomPanel({ outline, room, disabled, select, open }: RoomPanelProps): VNode {
  const names = new Map([...outline.rooms, ...outline.things].map(({ id, name }) => [id, name]));
  const homes = homesOf(outline);
  const opener = (form: FormMaker) => ({ disabled, onClick: () => open(form) });
  const hasOthers = outline.rooms.length > 1;

  const thingRow = (thing: ThingOutline) => (
    <Row
      key={thing.id}
      {...{ disabled, open }}
      removal={removalOf(thing)}
      form={(editing) => <ThingForm {...editing} thing={thing} place={room.id} />}
    >
      {thing.name} <small>{remarkOn(thing, room, names)}</small>
    </Row>
  );
  const wayRow = (from: RoomOutline, exit: ExitOutline) => {
    const { direction, to, oneWay } = exit;
    const [lead, there] = from === room ? [direction, names.get(to ?? "")] : ["from", from.name];
    const removal: Removal = {
      what: `the way ${direction} from “${from.name}”`,
      change: (text) => disconnect(text, from.id, direction),
    };
    const form: FormMaker = (editing) => <WayForm {...editing} room={from} exit={exit} />;
    return (
      <Row key={`${from.id} ${direction}`} {...{ disabled, open, removal }} form={to === null ? undefined : form}>
        <small>{lead}</small> {there ?? "set in the source"} {to && oneWay && <small>one way</small>}
      </Row>
    );
  };
  const oneWaysIn = outline.rooms.flatMap((from) =>
    from.exits.flatMap((exit) => (exit.to === room.id && exit.oneWay && from !== room ? wayRow(from, exit) : [])),
  );
  const elsewhere = outline.things.filter((thing) => homes(thing).length === 0);

  return (
    <div class="room-panel">
      <div class="room-head">
        <select aria-label="Room" value={room.id} onChange={(event) => select(event.currentTarget.value)}>
          {outline.rooms.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <SmallButton label="Edit" {...opener((editing) => <RoomForm {...editing} room={room} />)} />
        <SmallButton label="Win here" {...opener((editing) => <WinForm {...editing} room={room} />)} />
        {hasOthers && (
          <SmallButton label="Remove" {...opener((editing) => <RemovalForm {...editing} {...removalOf(room)} />)} />
        )}
      </div>
      <div>
        <Adder label="Add a room" {...opener((editing) => <NewWayForm {...editing} room={room} />)} />
        {hasOthers && <Adder label="Connect" {...opener((editing) => <NewWayForm {...editing} room={room} joins />)} />}
        <Adder label="Add a thing" {...opener((editing) => <ThingForm {...editing} place={room.id} />)} />
      </div>
      <div class="room-lists">
        <div>
          <h3 class="label">Ways</h3>
          {listOf([...room.exits.map((exit) => wayRow(room, exit)), ...oneWaysIn])}
        </div>
        <div>
          <h3 class="label">Things</h3>
          {listOf(outline.things.filter((thing) => homes(thing).includes(room.id)).map(thingRow))}
          {elsewhere.length > 0 && (
            <details>
              <summary>{elsewhere.length} in no room</summary>
              {listOf(elsewhere.map(thingRow))}
            </details>
          )}
        </div>
      </div>
    </div>
  );
}

function Adder({ label, ...button }: ButtonProps): VNode {
  return (
    <button type="button" class="adder" {...button}>
      <Glyph name="plus" />
      {label}
    </button>
  );
}

interface RowProps extends Pick<RoomPanelProps, "disabled" | "open"> {
  /** Undefined for what can only be edited in the source. */
  form: FormMaker | undefined;
  removal: Removal;
  children: ComponentChildren;
}

function Row({ form, removal, disabled, open, children }: RowProps): VNode {
  const remove = () => open((editing) => <RemovalForm {...editing} {...removal} />);
  return (
    <li>
      <button type="button" class="entry" disabled={disabled || !form} onClick={() => form && open(form)}>
        {children}
      </button>
      <GlyphButton glyph="close" label={`Remove ${removal.what}`} disabled={disabled} onClick={remove} />
    </li>
  );
}

const listOf = (rows: VNode[]): VNode => (rows.length > 0 ? <ul>{rows}</ul> : <p class="none">None yet</p>);

/** The rooms where a thing starts, however deep inside other things. */
function homesOf({ rooms, things }: Outline): (thing: ThingOutline) => string[] {
  const roomIds = new Set(rooms.map(({ id }) => id));
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  const homes = (thing: ThingOutline): string[] => {
    const holder = byId.get(thing.place);
    if (holder) return homes(holder);
    return thing.rooms.length > 0 ? thing.rooms : [thing.place].filter((place) => roomIds.has(place));
  };
  return homes;
}

function remarkOn({ place, rooms }: ThingOutline, room: RoomOutline, names: Map<string, string>): string {
  if (place === "player") return "carried";
  return place === room.id || rooms.length > 0 || !names.has(place) ? "" : `with the ${names.get(place)}`;
}
