import { type Action, type ActionOutline, addAction } from "../../author/edit/index.ts";
import { lineNumber, located } from "../../story/parts.ts";
import { ActionForm, askCommand } from "./action-form.ts";
import { askCondition } from "./conditions.ts";
import type { Desk, Entry } from "./desk.ts";
import { askText } from "./effects.ts";
import { pick, pickPlace, pickRoom, pickThing } from "./pickers.ts";
import type { Option } from "./screen.ts";
import { actionWords, nameOf, triggerWords } from "./words.ts";

/** Narrows a list to the actions of one room or one thing. */
export interface Focus {
  room?: string;
  thing?: string;
}

export function isAbout({ action, owner }: ActionOutline, { room, thing }: Focus): boolean {
  const id = room ?? thing;
  if (id === undefined || owner === id) return true;
  const trigger = action?.trigger;
  if (trigger?.kind === "arrive") return trigger.room === id;
  return trigger !== undefined && "verb" in trigger && (trigger.thing === id || trigger.second === id);
}

function entriesFor(desk: Desk, wanted: (action: ActionOutline) => boolean): Entry[] {
  return desk.outline.actions
    .filter(wanted)
    .map((each) => [actionWords(desk.outline, each), () => new ActionForm(desk, each.key).show()]);
}

export function actionsMenu(desk: Desk, focus: Focus = {}): Promise<void> {
  const about = focus.room ?? focus.thing;
  return desk.menu(() => ({
    heading: about ? `Actions ${focus.room ? "in" : "with"} ${nameOf(desk.outline, about)}` : "Actions",
    help: desk.outline.story.twoWords
      ? "This story has the two-word parser: a command is a verb and at most one noun, and only an action answers it."
      : "The player can already go, look, take, drop, open and unlock. An action is a command of your own, or a new meaning for one of those.",
    entries: [
      ["+ Add an action", () => addActionStepByStep(desk, focus)],
      ...entriesFor(desk, (each) => isAbout(each, focus)),
    ],
  }));
}

async function addActionStepByStep(desk: Desk, { room, thing }: Focus): Promise<void> {
  const { form, hasThing } = await askCommand(desk, undefined, async (command) => {
    const trigger = { kind: "on", thing, ...command } as const;
    const action = { trigger, room, conditions: [], effects: [] };
    const { key } = await desk.apply(`add “${triggerWords(desk.outline, trigger)}”`, (text) => addAction(text, action));
    return { form: new ActionForm(desk, key), hasThing: trigger.thing !== undefined };
  });
  await desk.attempt(async () => {
    if (!hasThing) await form.chooseThing();
    if (!room) await form.chooseRoom();
    await form.addEffect();
  });
  await form.show();
}

export function endingsMenu(desk: Desk): Promise<void> {
  return desk.menu(() => ({
    heading: "Endings",
    help: `A story needs at least one way to win. Any action can end the game too.${unlistedEndings(desk)}`,
    entries: [
      ["+ Add a way to win", () => addEnding(desk, "win")],
      ["+ Add a way to lose", () => addEnding(desk, "lose")],
      ...entriesFor(desk, ({ endsGame }) => endsGame),
    ],
  }));
}

/** A hand-written exit or timer can end the game, and is no action. */
function unlistedEndings({ outline }: Desk): string {
  const isListed = (at: number) =>
    outline.actions.some(({ line, source }) => at >= line && at < line + source.split("\n").length);
  const lines = outline.story.sites
    .filter(({ kind, at }) => (kind === "win" || kind === "lose") && !isListed(at.line))
    .map(({ at }) => lineNumber(located(outline.story, at)));
  return lines.length > 0 ? ` The file also has hand-written endings: see line ${[...new Set(lines)].join(", ")}.` : "";
}

type Occasion = Omit<Action, "effects">;

const OCCASIONS: Option<(desk: Desk) => Promise<Occasion>>[] = [
  [
    "On reaching a room",
    async (desk) => ({ trigger: { kind: "arrive", room: await pickRoom(desk, "Which room?") }, conditions: [] }),
  ],
  [
    "On getting a thing",
    async (desk) => {
      const choice = {
        only: ({ door }: { door: boolean }) => !door,
        placeOfNew: () => pickPlace(desk, "Where is the new thing at the start?"),
      };
      return {
        trigger: { kind: "turn" },
        conditions: [{ kind: "has", thing: await pickThing(desk, "Which thing?", choice) }],
      };
    },
  ],
  [
    "On typing a command",
    (desk) => askCommand(desk, undefined, async (command) => ({ trigger: { kind: "on", ...command }, conditions: [] })),
  ],
  [
    "As soon as something else is true",
    async (desk) => ({ trigger: { kind: "turn" }, conditions: [await askCondition(desk)] }),
  ],
];

async function addEnding(desk: Desk, kind: "win" | "lose"): Promise<void> {
  const occasion = await (await pick(desk, `When does the player ${kind}?`, OCCASIONS))(desk);
  const ending = { ...occasion, effects: [{ kind, text: "" }] };
  const { key } = await desk.apply(`add a way to ${kind}`, (text) => addAction(text, ending));
  const form = new ActionForm(desk, key);
  await desk.attempt(() => askText(desk, kind, (effect) => form.save({ effects: [effect] })));
  await form.show();
}
