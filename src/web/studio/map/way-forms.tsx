import type { VNode } from "preact";
import {
  addDoor,
  addRoom,
  andThen,
  changeExit,
  connect,
  directionsOf,
  EditError,
  type ExitOutline,
  type RoomOutline,
} from "../../../author/edit/index.ts";
import { DIRECTIONS, type Direction } from "../../../story/directions.ts";
import { Choice, type Entry, FormDialog, ProseField, TextField, Tick, useEntry } from "../form.tsx";
import type { Editing } from "./forms.ts";

const ONE_WAY = "One way only: there is no way back";

type WayProps = Editing & { room: RoomOutline };

/** Adds a way from a room: to a new room, or with `joins` to one that is there. */
export function NewWayForm({ room, joins, outline, apply, select, onClose }: WayProps & { joins?: boolean }): VNode {
  const free = directionsOf(outline.story).filter(
    (direction) => !room.exits.some((exit) => exit.direction === direction),
  );
  const others = outline.rooms.filter(({ id }) => id !== room.id);
  const direction = useEntry<Direction | undefined>(free.find((each) => !/^(?:north|south)./.test(each)) ?? free[0]);
  const to = useEntry(others[0]?.id ?? "");
  const name = useEntry("");
  const description = useEntry("");
  const oneWay = useEntry(false);

  const submit = () => {
    const way = direction.value;
    if (!way) throw new EditError(`“${room.name}” already has a way in every direction.`);
    const lead = (text: string, there: string) => connect(text, room.id, way, there, { oneWay: oneWay.value });
    if (joins) return void apply(`Added a way ${way} from “${room.name}”.`, (text) => lead(text, to.value));
    const { id } = apply(`Added “${name.value}”.`, (text) => {
      const added = addRoom(text, name.value, { description: description.value });
      return andThen(added, (next) => lead(next, added.id));
    });
    select(id);
  };
  const [title, action] = joins ? ["Connect two rooms", "Connect them"] : ["Add a room", "Add it"];
  return (
    <FormDialog title={title} action={action} onSubmit={submit} onClose={onClose}>
      {joins ? (
        <Choice label="Leads to" entry={to} options={others} />
      ) : (
        <>
          <TextField label="Name" entry={name} example="Wine Cellar" />
          <ProseField label="What the player sees" entry={description} />
        </>
      )}
      <Compass legend={`Which way from “${room.name}”?`} entry={direction} free={free} />
      <Tick label={ONE_WAY} entry={oneWay} />
    </FormDialog>
  );
}

interface CompassProps {
  legend: string;
  entry: Entry<Direction | undefined>;
  free: Direction[];
}

function Compass({ legend, entry, free }: CompassProps): VNode {
  return (
    <fieldset class="compass">
      <legend>{legend}</legend>
      <div>
        {DIRECTIONS.map((direction) => (
          <label key={direction} style={{ gridArea: direction }}>
            <input
              type="radio"
              name="direction"
              aria-label={direction}
              checked={entry.value === direction}
              disabled={!free.includes(direction)}
              onChange={() => entry.set(direction)}
            />
            {direction.replace(/^(?:(n)orth|(s)outh)?(?:(e)ast|(w)est)?$/, "$1$2$3$4")}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function WayForm({ room, exit, outline, apply, onClose }: WayProps & { exit: ExitOutline }): VNode {
  const to = useEntry(exit.to ?? "");
  const oneWay = useEntry(exit.oneWay);
  const door = useEntry("");
  const key = useEntry("");
  const keys = outline.things.filter(({ pickable }) => pickable);

  const submit = () =>
    apply(`Changed the way ${exit.direction} from “${room.name}”.`, (text) => {
      const done = changeExit(text, room.id, exit.direction, { to: to.changed, oneWay: oneWay.changed });
      if (door.value === "") return done;
      const lock = key.value === "" ? {} : { lid: "locked" as const, key: key.value };
      return andThen(done, (next) => addDoor(next, room.id, exit.direction, door.value, lock));
    });
  const title = `The way ${exit.direction} from “${room.name}”`;
  return (
    <FormDialog title={title} action="Change it" onSubmit={submit} onClose={onClose}>
      <Choice label="Leads to" entry={to} options={outline.rooms} />
      <Tick label={ONE_WAY} entry={oneWay} />
      {exit.door === null && <TextField label="A door in the way, if you like" entry={door} example="iron gate" />}
      {door.value !== "" && (
        <Choice label="Its key" entry={key} options={[{ id: "", name: "None: it is not locked" }, ...keys]} />
      )}
    </FormDialog>
  );
}
