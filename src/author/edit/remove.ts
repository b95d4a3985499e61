import { fold } from "../../core/fold.ts";
import { capitalise } from "../../core/words.ts";
import { HERE, NOWHERE, type Story } from "../../story/form.ts";
import { andThen, type Edit, EditError, edit, Manuscript, type Source } from "./manuscript.ts";
import { withExitsListed } from "./obvious-exits.ts";
import { takeOut } from "./removal/story.ts";
import { slotsOf } from "./rules.ts";
import { describePath, stepOf } from "./uses.ts";

export interface RemoveOptions {
  /** Lets a rule or exit that needed it work without it. By default, what needed it can no longer happen. */
  waive?: boolean;
}

/** How the id of a flag starts, if it exists only to hide an exit. */
export const HIDING = "secret_way";

/** Removes anything that has an id. The notes tell what became of each place that referred to it. */
export function remove(source: Source, id: string, { waive = false }: RemoveOptions = {}): Edit {
  const manuscript = new Manuscript(source);
  const { story, notes } = manuscript;
  const entity = manuscript.entity(id);
  if (entity?.kind === "room") {
    const heir = story.entities.find((each) => each.kind === "room" && each !== entity);
    if (heir?.kind !== "room") throw new EditError("A story needs at least one room, and this is the only one.");
    if (story.entities[story.variables[HERE].start] === entity)
      notes.push(`The game starts in “${heir.name}” instead.`);
  }
  for (const room of story.entities.filter((each) => each.kind === "room")) {
    // The file does not state these ways back, so they are not among the references.
    for (const { implied, direction, to } of room === entity ? [] : room.exits) {
      if (implied && to?.op === "value" && story.entities[to.value] === entity)
        notes.push(`The way ${direction} from “${room.name}” is removed.`);
    }
  }
  for (const { home, rule } of slotsOf(manuscript)) {
    if (home[1] === id) notes.push(`${capitalise(describePath(manuscript, [...home, stepOf(rule)]))} is removed.`);
  }
  takeOut(manuscript, id, waive);
  return tidied(manuscript.story, manuscript.finish());
}

/** Finishes an edit that may have changed exits. */
export const tidied = (before: Story, done: Edit): Edit => withExitsListed(before, withoutLeftovers(before, done));

/** An exit that goes takes its door with it, and the flag that hid it. */
function withoutLeftovers(before: Story, done: Edit): Edit {
  const after = new Manuscript(done);
  const { story } = after;
  const wasDoor = new Set(
    before.entities.flatMap((each) => (each.kind === "thing" && each.traits.door ? each.id : [])),
  );
  const door = story.entities.find(
    (each) =>
      each.kind === "thing" &&
      wasDoor.has(each.id) &&
      !each.traits.door &&
      story.variables[each.place].start === NOWHERE,
  );
  const stillHiding = hidingFlags(story);
  const flag = hidingFlags(before).find(
    (key) => !stillHiding.includes(key) && after.data.at("vars").get(key) !== undefined,
  );
  const leftover = door?.id ?? flag;
  if (leftover === undefined) return done;
  if (door) done.notes.push(`“${after.nameOf(door.id)}” is removed too, as it no longer leads anywhere.`);
  return withoutLeftovers(
    before,
    andThen(done, (source) => edit(source, (each) => takeOut(each, leftover, false))),
  );
}

function hidingFlags({ entities, variables }: Story): string[] {
  const exits = entities.flatMap((each) => (each.kind === "room" ? each.exits : []));
  const keys = exits.flatMap(({ when }) => (when.op === "slot" ? [fold(variables[when.slot].key)] : []));
  return keys.filter((key) => key.startsWith(HIDING));
}
