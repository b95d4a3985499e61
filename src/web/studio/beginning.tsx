import type { ComponentChildren, VNode } from "preact";
import { newStory, setIfid } from "../../author/edit/index.ts";
import { Ornament } from "../parts/ornament.tsx";
import type { Welcome } from "./file/protocol.ts";
import { Form, TextField, useEntry } from "./form.tsx";

/** A page with one thing to say, for before there is a story to show. */
export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="card">
      <p class="label">Clew studio</p>
      <h1>{title}</h1>
      <Ornament />
      {children}
    </main>
  );
}

/** Offers to start the file: as a new story, or as a copy of a bundled one. */
export function Beginning({ name, original, begin }: Welcome & { begin: (text: string) => void }): VNode {
  if (original) {
    return (
      <Card title={original.title}>
        <p>
          This story comes with Clew and stays as it is, but you can change a copy of your own, in <b>{name}</b>.
        </p>
        <Form action="Make my copy" onSubmit={() => begin(setIfid(original.text, crypto.randomUUID()).text)} />
      </Card>
    );
  }
  return (
    <Card title="A new story">
      <p>
        It will be saved in <b>{name}</b> as you write. You can change both answers later.
      </p>
      <NewStoryForm begin={begin} />
    </Card>
  );
}

export function NewStoryForm({ begin }: { begin: (text: string, title: string) => void }): VNode {
  const title = useEntry("");
  const room = useEntry("");
  const submit = () =>
    begin(newStory({ title: title.value, room: room.value, ifid: crypto.randomUUID() }), title.value);
  return (
    <Form action="Begin" onSubmit={submit}>
      <TextField label="What is it called?" entry={title} example="The Lost Lighthouse" />
      <TextField label="Where does the player start?" entry={room} example="Rocky Beach" />
    </Form>
  );
}
