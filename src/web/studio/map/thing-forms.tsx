import type { VNode } from "preact";
import { addThing, andThen, changeThing, rename, type ThingOutline } from "../../../author/edit/index.ts";
import { Choice, FormDialog, ProseField, TextField, Tick, useEntry } from "../form.tsx";
import { type Editing, useProse } from "./forms.ts";

/** Edits `thing`, or without one adds a thing to `place`. */
export function ThingForm(props: Editing & { thing?: ThingOutline; place: string }): VNode {
  const { thing, outline, apply, onClose } = props;
  const name = useEntry(thing?.name ?? "");
  const description = useProse(thing?.description ?? "");
  const place = useEntry(thing?.place ?? props.place);
  const pickable = useEntry(thing?.pickable ?? true);
  const container = useEntry(thing?.container ?? false);
  const light = useEntry(thing?.light ?? false);
  const holders = outline.things.filter(
    (each) => each.id !== thing?.id && (each.container || each.supporter || each.person),
  );
  const places = [
    ...outline.rooms,
    ...holders.map(({ id, name: holder }) => ({ id, name: `With the ${holder}` })),
    { id: "player", name: "Carried by the player" },
    { id: "nowhere", name: "Nowhere, until a rule brings it in" },
  ];

  const submit = () => {
    const details = {
      description: description.changed,
      place: place.changed,
      pickable: pickable.changed,
      container: container.changed,
      light: light.changed,
    };
    if (!thing)
      return apply(`Added “${name.value}”.`, (text) => addThing(text, name.value, { ...details, place: place.value }));
    return apply(`Changed “${name.value}”.`, (text) => {
      const done = changeThing(text, thing.id, details);
      return name.changed === undefined ? done : andThen(done, (next) => rename(next, thing.id, name.value));
    });
  };
  const [title, action] = thing ? ["Edit the thing", "Change it"] : ["Add a thing", "Add it"];
  return (
    <FormDialog title={title} action={action} onSubmit={submit} onClose={onClose}>
      <TextField label="Name" entry={name} example="brass key" />
      <ProseField label="What the player sees on examining it" entry={description.entry} />
      {!thing?.door && (thing?.rooms.length ?? 0) < 2 && (
        <>
          <Choice label="Where it starts" entry={place} options={places} />
          <Tick label="It can be picked up" entry={pickable} />
          <Tick label="Things can be put in it" entry={container} />
          {thing?.lightWhen === undefined && <Tick label="It gives light" entry={light} />}
        </>
      )}
    </FormDialog>
  );
}
