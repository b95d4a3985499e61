import { DIRECTIONS, type Direction } from "../../story/directions.ts";
import { addRoom } from "../edit/declare.ts";
import { connect } from "../edit/exits.ts";
import { andThen, EditError, ORDER } from "../edit/manuscript.ts";
import { writeProse } from "../edit/prose.ts";
import {
  type Binding,
  choice,
  formAt,
  grouped,
  list,
  nameField,
  number,
  pairs,
  pictureAndSound,
  prose,
  tick,
} from "./bindings.ts";
import { MORE } from "./blocks.ts";
import { sometimes } from "./conditions.ts";
import type { Field, Page, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import { details, renaming } from "./properties.ts";
import { rulesShelf } from "./rules.ts";
import { thingsShelf } from "./things.ts";
import { proseOf, textOf } from "./values.ts";
import { directionField, freeDirections, ONE_WAY, waysShelf } from "./ways.ts";

const description = (name: string): Binding =>
  prose("description", {
    label: "What the player sees",
    question: `What does the player see in ${name}?`,
    example: "Barrels line the damp walls.",
    asked: true,
  });

/** A room's or thing's name, which is kept apart from the others. Its id stays. */
export const roomPage =
  (id: string): Page =>
  (survey) => {
    const name = survey.name(id);
    const directions = { options: DIRECTIONS.map((value) => ({ value, label: value })) };
    const vehicles = pick.things(survey, ({ traits }) => traits.vehicle, { sort: "vehicle", noun: "vehicle" });
    const start: Binding = {
      ...tick("start", { label: "The game starts here", when: () => survey.outline.start !== id }),
      write: ({ manuscript }) => manuscript.data.set("start", id, ORDER.story),
    };
    const bindings = [
      renaming(survey, id),
      description(name),
      ...sometimes(survey, "dark", { label: "It is dark without a light" }),
      ...pictureAndSound(),
      ...grouped(MORE, [
        start,
        number("score", "Points for the first visit"),
        prose("heading", { label: "Its heading, if not its name", help: "The rooms of a maze can share one." }),
        details(),
        pairs(
          "views",
          "Views, for LOOK NORTH",
          "Add a view",
          choice("name", "Direction", directions),
          prose("item", "What lies that way"),
        ),
        list("only_by", "It is reached only by", "Add a vehicle", choice("item", "Vehicle", vehicles)),
      ]),
    ];
    return {
      ...formAt(survey, ["rooms", id], { title: `Room: ${name}`, bindings: () => bindings, order: ORDER.rooms }),
      shelves: () => [waysShelf(survey, id), thingsShelf(survey, id), rulesShelf(survey, ["rooms", id])],
    };
  };

interface Site {
  /** The room that it is reached from. Without one, the form asks. */
  from?: string;
  /** Whoever asked for it will connect it. */
  isLoose?: boolean;
}

export const newRoom =
  ({ from, isLoose }: Site = {}): Page =>
  (survey) => {
    const siting = (values: Values): Field[] => {
      if (isLoose) return [];
      if (from) return [directionField(survey, from), { key: "one_way", type: "tick", label: ONE_WAY }];
      // The newest room is the likeliest neighbour.
      const options = survey.outline.rooms.toReversed().flatMap(({ id, name }) =>
        freeDirections(survey, id).map((direction) => ({
          value: `${id} ${direction}`,
          label: `${direction} from ${name}`,
        })),
      );
      const question = `Which way leads to ${textOf(values.name)}?`;
      return [
        {
          key: "site",
          type: "choice",
          label: "The way there",
          question,
          asked: true,
          options: [...options, { value: "", label: "none for now" }],
          initial: options[0]?.value,
        },
      ];
    };
    return {
      title: "Add a room",
      isNew: true,
      values: {},
      what: ({ name }) => `“${textOf(name)}”`,
      fields: (values) => [
        nameField(survey, "rooms", "room", "Wine Cellar"),
        description(textOf(values.name)),
        ...siting(values),
      ],
      save: (values) => {
        const added = addRoom(survey.source, textOf(values.name), {
          description: writeProse(proseOf(values.description)) || undefined,
        });
        const [neighbour, direction] = from ? [from, textOf(values.direction)] : textOf(values.site).split(" ");
        if (!neighbour) return added;
        if (!direction) throw new EditError(`“${survey.name(neighbour)}” already has a way in every direction.`);
        return andThen(added, (next) =>
          connect(next, neighbour, direction as Direction, added.id, { oneWay: values.one_way === true }),
        );
      },
    };
  };
