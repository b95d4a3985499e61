import { fold } from "../../core/fold.ts";
import { defaultName } from "../../story/compile/things.ts";
import { TOPIC_KEYS } from "../../story/keys.ts";
import { idFrom } from "../edit/ids.ts";
import { EditError, edit, type Manuscript, ORDER } from "../edit/manuscript.ts";
import { writePhrase } from "../edit/prose.ts";
import { asMap } from "../edit/rules.ts";
import type { Path } from "../edit/uses.ts";
import { itemsOf, Table } from "../edit/yaml/data.ts";
import {
  type Binding,
  choice,
  formAt,
  inView,
  line,
  list,
  orElse,
  tableAt,
  tick,
  words,
  writeChanges,
} from "./bindings.ts";
import { hints, inline, MORE, once, otherwise, saveId, told } from "./blocks.ts";
import { condition } from "./conditions.ts";
import type { Field, Page, Shelf } from "./model.ts";
import * as pick from "./pickers.ts";
import { shortened } from "./steps.ts";
import type { Survey } from "./survey.ts";
import { textOf } from "./values.ts";

const order = Object.keys(TOPIC_KEYS);

function topicsOf({ manuscript: { data } }: Survey, [section, id]: Path) {
  const { entries } = data.at(section).at(id).at("topics");
  return entries.map(([value, topic]) => ({ value, label: asMap(topic).text("name") ?? defaultName(value) }));
}

function answer(survey: Survey, isNew: boolean): Binding[] {
  const said = {
    label: "The answer",
    question: "What does the player read?",
    example: "“Set in for the week.”",
    required: isNew,
  };
  return [
    ...told(survey, inline(survey), said, { label: "What else happens" }),
    condition(survey, "when", "It can be raised only if"),
    ...otherwise(survey),
    once(),
    words("words", { label: "Other words that bring it up", group: MORE }),
    hints(),
    saveId(),
  ];
}

export const topicPage =
  (owner: Path, id: string): Page =>
  (survey) => {
    const others = { options: topicsOf(survey, owner).filter(({ value }) => value !== id) };
    const called = asMap(survey.at([...owner, "topics", id])).text("name") ?? defaultName(id);
    const bindings = [
      { ...line("name", { label: "Topic", required: true }), read: () => called },
      ...answer(survey, false),
      tick("hidden", { label: "It is closed until another topic opens it", group: MORE }),
      list("unlocks", { label: "It opens", group: MORE }, "Add a topic that it opens", choice("item", "Topic", others)),
    ];
    const title = `Topic of ${survey.the(owner[1])}: ${called}`;
    return {
      ...formAt(survey, [...owner, "topics", id], {
        title,
        bindings: () => bindings,
        order,
        spelling: { long: asMap, short: shortened },
      }),
      removal: {
        change: () => edit(survey.source, (manuscript) => forget(manuscript, tableAt(manuscript, owner), id)),
      },
    };
  };

/** The topics that only this one opened would stay closed for ever, so they are opened. */
function forget({ notes }: Manuscript, person: Table, id: string): void {
  const topics = person.at("topics");
  const opensOf = (topic: string) => itemsOf(topics.at(topic).get("unlocks")).map((each) => fold(`${each}`));
  const opened = opensOf(id);
  topics.delete(id);
  for (const other of topics.keys) {
    const left = itemsOf(topics.at(other).get("unlocks")).filter((each) => fold(`${each}`) !== fold(id));
    if (left.length < opensOf(other).length) topics.at(other).set("unlocks", left.length > 0 ? left : undefined);
  }
  for (const orphan of opened.filter((each) => !topics.keys.some((other) => opensOf(other).includes(each)))) {
    if (topics.at(orphan).isTrue("hidden")) notes.push(`The topic “${defaultName(orphan)}” is open from the start.`);
    topics.at(orphan).delete("hidden");
  }
  if (topics.size === 0) person.delete("topics", "talk");
}

/** Without an owner, the form asks whose it is. */
export const newTopic =
  (owner?: Path): Page =>
  (survey) => {
    const bindings = () => answer(survey, true);
    const people = pick.people(survey);
    const person: Field = {
      key: "person",
      type: "choice",
      label: "Person",
      question: "Who is asked?",
      required: true,
      ...people,
      resets: ["after"],
    };
    return {
      title: "Add a topic",
      help: "The player raises it with ASK, TELL or TALK TO.",
      isNew: true,
      values: {},
      what: ({ name }) => `the topic “${textOf(name)}”`,
      fields: (values) => {
        const known = topicsOf(survey, owner ?? ["things", textOf(values.person)]);
        const check = (typed: string) => {
          const isTaken = known.some(
            ({ value, label }) => fold(value) === fold(idFrom(typed, "topic")) || fold(label) === fold(typed),
          );
          if (isTaken) throw new EditError(`There is a topic “${typed}” already.`);
        };
        const picker = orElse("from the start", {
          options: known.map(({ value, label }) => ({ value, label: `after asking about ${label}` })),
        });
        const after: Field = {
          key: "after",
          type: "choice",
          label: "It is open",
          question: "When can it be raised?",
          asked: true,
          ...picker,
        };
        const [text, ...rest] = inView(bindings, values);
        return [
          ...(owner ? [] : [person]),
          {
            key: "name",
            type: "line",
            label: "Topic",
            question: "What does the player ask about?",
            example: "the weather",
            required: true,
            check,
          },
          text,
          ...(known.length > 0 ? [after] : []),
          ...rest,
        ];
      },
      save: (values) =>
        edit(survey.source, (manuscript) => {
          const topics = tableAt(manuscript, owner ?? ["things", textOf(values.person)]).open("topics", ORDER.things);
          const [name, after] = [writePhrase(textOf(values.name)), textOf(values.after)];
          const [id, table] = [idFrom(name, "topic"), new Table()];
          if (name !== defaultName(id)) table.set("name", name);
          writeChanges(bindings, { manuscript, table, values, order });
          if (after) {
            const opener = asMap(topics.get(after));
            opener.set("unlocks", [...itemsOf(opener.get("unlocks")), id], order);
            topics.set(after, opener);
            table.set("hidden", "true", order);
          }
          topics.set(id, shortened(table));
        }),
    };
  };

export function topicsShelf(survey: Survey, owner: Path): Shelf {
  return {
    heading: "Topics",
    links: topicsOf(survey, owner).map(({ value, label }) => ({ label, page: topicPage(owner, value) })),
    makers: [{ label: "Add a topic", page: newTopic(owner) }],
  };
}
