import type { VNode } from "preact";
import {
  addAction,
  andThen,
  changeRoom,
  changeSettings,
  type RoomOutline,
  rename,
} from "../../../author/edit/index.ts";
import { Choice, FormDialog, ProseField, TextField, Tick, useEntry } from "../form.tsx";
import { type Editing, useProse } from "./forms.ts";

type RoomProps = Editing & { room: RoomOutline };

export function RoomForm({ room, outline, apply, onClose }: RoomProps): VNode {
  const name = useEntry(room.name);
  const description = useProse(room.description);
  const dark = useEntry(room.dark);
  const start = useEntry(outline.start === room.id);
  const submit = () =>
    apply(`Changed “${name.value}”.`, (text) => {
      let done = changeRoom(text, room.id, { description: description.changed, dark: dark.changed });
      if (start.changed) done = andThen(done, (next) => changeSettings(next, { start: room.id }));
      return name.changed === undefined ? done : andThen(done, (next) => rename(next, room.id, name.value));
    });
  return (
    <FormDialog title="Edit the room" action="Change it" onSubmit={submit} onClose={onClose}>
      <TextField label="Name" entry={name} />
      <ProseField label="What the player sees" entry={description.entry} />
      {room.darkWhen === undefined && <Tick label="It is dark without a light" entry={dark} />}
      {outline.start !== room.id && <Tick label="The game starts here" entry={start} />}
    </FormDialog>
  );
}

export function WinForm({ room, outline, apply, onClose }: RoomProps): VNode {
  const needs = useEntry("");
  const words = useEntry("You have won!");
  const things = outline.things.filter(({ pickable }) => pickable);
  const submit = () =>
    apply(`The game can now end in “${room.name}”.`, (text) =>
      addAction(text, {
        trigger: { kind: "arrive", room: room.id },
        conditions: needs.value === "" ? [] : [{ kind: "has", thing: needs.value }],
        effects: [{ kind: "win", text: words.value }],
      }),
    );
  return (
    <FormDialog title={`Win on reaching “${room.name}”`} action="Add the ending" onSubmit={submit} onClose={onClose}>
      <ProseField label="The last words" entry={words} />
      <Choice label="The player must bring" entry={needs} options={[{ id: "", name: "Nothing" }, ...things]} />
    </FormDialog>
  );
}
