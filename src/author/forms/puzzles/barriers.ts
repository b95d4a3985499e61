/** Puzzles that the library's own verbs solve: a lock, a hiding place, and the dark. */

import { addDoor } from "../../edit/exits.ts";
import { andThen, EditError, edit, type Manuscript, ORDER } from "../../edit/manuscript.ts";
import { among, orElse, picking, tableAt } from "../bindings.ts";
import type { Field } from "../model.ts";
import * as pick from "../pickers.ts";
import { textOf } from "../values.ts";
import { wayNamed, wayValue } from "../ways.ts";
import { checkAtHand, isSameWay, isWithin, type Puzzle, setKeys, UNPLACED } from "./puzzle.ts";

export const lock: Puzzle = {
  label: "a locked door or box",
  fields: (survey, values) => {
    const boxes = pick.things(survey, ({ traits }) => traits.container || traits.door, { sort: "box", noun: "box" });
    const doorless = survey.connections.filter(({ door }) => door === null);
    const ways = doorless.map((way) => ({ value: wayValue(way), label: `a new door in ${survey.wayWords(way)}` }));
    const locked = textOf(values.locked);
    const door: Field = {
      key: "door",
      type: "line",
      label: "The door's name",
      question: "What is the door called?",
      example: "oak door",
      required: true,
    };
    const contents = orElse("nothing more", pick.portables(survey, { place: locked }));
    const inside: Field = {
      ...picking("inside", "Inside it", contents, "What is inside?"),
      required: false,
      asked: true,
    };
    return [
      picking("locked", "What is locked", pick.joined(boxes, { options: ways }), "What is locked?"),
      ...(locked.includes(" ") ? [door] : survey.thing(locked)?.traits.container ? [inside] : []),
      picking("key", "Its key", pick.portables(survey, { noun: "key" }), "What unlocks it?"),
    ];
  },
  save: (survey, values) => {
    const [locked, key] = [textOf(values.locked), textOf(values.key)];
    const locking = (id: string) => (manuscript: Manuscript) =>
      setKeys(manuscript, id, { open: undefined, locked: "true", key });
    if (locked.includes(" ")) {
      const way = wayNamed(survey, locked);
      checkAtHand(survey, [key], { barred: isSameWay(way) });
      const hung = addDoor(survey.source, way.from.id, way.direction, textOf(values.door));
      return andThen(hung, (source) => edit(source, locking(hung.id)));
    }
    const inside = survey.thing(locked)?.traits.container ? textOf(values.inside) : "";
    checkAtHand(survey, [key], { box: locked, barred: ({ door }) => door === locked });
    if (inside) checkAtHand(survey, [key], { box: inside });
    return edit(survey.source, (manuscript) => {
      locking(locked)(manuscript);
      if (inside) setKeys(manuscript, inside, { ...UNPLACED, in: locked });
    });
  },
};

export const hiding: Puzzle = {
  label: "a hidden thing",
  fields: (survey, { thing }) => [
    picking("thing", "What is hidden", pick.portables(survey, { place: "nowhere" }), "What is hidden?"),
    picking(
      "cover",
      "What hides it",
      pick.things(survey, ({ id, traits }) => id !== thing && !traits.door && !traits.person, { sort: "fixed" }),
      "What hides it?",
    ),
    {
      ...picking("how", "It lies", among({ under: "under that", behind: "behind that" }), "Where does it lie?"),
      initial: "under",
    },
  ],
  save: (survey, values) => {
    const [thing, cover] = [textOf(values.thing), textOf(values.cover)];
    if (isWithin(survey, cover, thing)) throw new EditError("A thing can't be hidden by itself, or by what it holds.");
    return edit(survey.source, (manuscript) =>
      setKeys(manuscript, thing, { ...UNPLACED, [textOf(values.how)]: cover }),
    );
  },
};

export const darkness: Puzzle = {
  label: "a dark room and a lamp",
  fields: (survey) => [
    picking("room", "The dark room", { options: survey.all("rooms") }, "Which room is dark?"),
    picking("lamp", "The lamp", pick.portables(survey, { noun: "lamp" }), "What gives light?"),
  ],
  save: (survey, values) => {
    const [room, lamp] = [textOf(values.room), textOf(values.lamp)];
    if (survey.thing(lamp)?.rooms.includes(room)) {
      throw new EditError(`The player could never find ${survey.the(lamp)} in the dark. Move it, or choose another.`);
    }
    return edit(survey.source, (manuscript) => {
      tableAt(manuscript, ["rooms", room]).set("dark", "true", ORDER.rooms);
      setKeys(manuscript, lamp, { droppable: "false", switchable: "true", light: "self.on" });
      manuscript.notes.push(
        `The player keeps hold of ${survey.the(lamp)}, which could not be found again in the dark.`,
      );
    });
  },
};
