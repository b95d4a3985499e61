import {
  type Action,
  type ActionOutline,
  type Command,
  changeAction,
  commandFrom,
  EditError,
  type Effect,
  endsGame,
  removeAction,
} from "../../author/edit/index.ts";
import { askCondition } from "./conditions.ts";
import type { Desk, Entry, Menu } from "./desk.ts";
import { askEffect, askPoints, askText } from "./effects.ts";
import { optionsOf, pick, pickRoom } from "./pickers.ts";
import { confirmRemoval } from "./rename-remove.ts";
import type { Option } from "./screen.ts";
import {
  commandWords,
  conditionWords,
  effectWords,
  nameOf,
  placeWords,
  shown,
  triggerWords,
  yesOrNo,
} from "./words.ts";

export function askCommand<Result>(
  desk: Desk,
  old: Command | undefined,
  use: (command: Command) => Promise<Result>,
): Promise<Result> {
  const help =
    "A verb is enough, such as “dig”. You can name things too: “ring the bell”, “give the coin to the ferryman”.";
  const initial = old && commandWords(desk.outline, old);
  return desk.ask("What does the player type?", { help, initial, example: "ring" }, (typed) => {
    return use(old && typed === initial ? old : commandFrom(typed, desk.outline.things));
  });
}

/** One action or ending, each part of which is saved as soon as it is changed. */
export class ActionForm {
  constructor(
    private readonly desk: Desk,
    /** Changes with every change to the action. */
    private key: string,
  ) {}

  async show(): Promise<void> {
    const listed = this.#listed;
    if (listed && !listed.action) return this.#showHandWritten(listed);
    await this.desk.menu(() => (this.#listed?.action ? this.#menu() : undefined));
  }

  async chooseThing(): Promise<void> {
    const { trigger } = this.#action;
    const { things } = this.desk.outline;
    if (!("verb" in trigger) || !this.#canTakeThing) return;
    const options: Option<string | undefined>[] = [
      [`No thing: just “${trigger.verb}”`, undefined],
      ...optionsOf(things),
    ];
    const help = "The action works when the player is holding this thing, or can see it.";
    const thing = await pick(this.desk, `Is “${trigger.verb}” done to a thing?`, options, trigger.thing, help);
    await this.save({ trigger: thing ? { ...trigger, thing } : { kind: trigger.kind, verb: trigger.verb } });
  }

  async chooseRoom(): Promise<void> {
    const { outline } = this.desk;
    const rooms = outline.rooms.map(({ id }): Option<string> => [`only ${placeWords(outline, id)}`, id]);
    await this.save({
      room: await pick(this.desk, "Where does it work?", [["anywhere", undefined], ...rooms], this.#action.room),
    });
  }

  addEffect(): Promise<unknown> {
    return askEffect(this.desk, (effect) => {
      const { effects } = this.#action;
      // The words that end the game stay the last that the player reads.
      const ending = effects.findIndex(endsGame);
      return this.save({ effects: effects.toSpliced(ending < 0 ? effects.length : ending, 0, effect) });
    });
  }

  /** A two-word command has no place for a thing once it has a noun. */
  get #canTakeThing(): boolean {
    const { things, story } = this.desk.outline;
    const { trigger } = this.#action;
    const hasNoun = story.twoWords && trigger.kind === "on" && trigger.verb.includes(" ");
    return things.length > 0 && !hasNoun;
  }

  get #listed(): ActionOutline | undefined {
    return this.desk.outline.actions.find(({ key }) => key === this.key);
  }

  get #action(): Action {
    const action = this.#listed?.action;
    if (!action) throw new EditError("That action has been changed or removed in the meantime.");
    return action;
  }

  async save(changes: Partial<Action>): Promise<void> {
    const action = { ...this.#action, ...changes };
    const label = `change “${triggerWords(this.desk.outline, action.trigger)}”`;
    this.key = (await this.desk.apply(label, (text) => changeAction(text, this.key, action))).key;
  }

  #menu(): Menu {
    const { desk } = this;
    const { outline } = desk;
    const { trigger, conditions, effects, once, otherwise, continues } = this.#action;
    const addCondition = async () => this.save({ conditions: [...conditions, await askCondition(desk)] });
    const askOtherwise = () => {
      const message = "What does the player read when it can't be done?";
      return desk.askProse(
        message,
        otherwise ?? "",
        (otherwise) => this.save({ otherwise }),
        "You need something to ring it with.",
      );
    };
    const canRefuse = otherwise !== undefined || (trigger.kind === "on" && (once === true || conditions.length > 0));
    const words = triggerWords(outline, trigger);
    return {
      heading: `${trigger.kind !== "on" && this.#listed?.endsGame ? "Ending" : "Action"}: ${words}`,
      entries: [
        ...this.#triggerEntries(),
        ...conditions.map(
          (each, index): Entry => [`Only if ${conditionWords(outline, each)}`, () => this.#changeCondition(index)],
        ),
        ["+ Add a condition", addCondition],
        ...effects.map(
          (each, index): Entry => [`${index + 1}. ${effectWords(outline, each)}`, () => this.#changeEffect(index)],
        ),
        ["+ Add something that happens", () => this.addEffect()],
        canRefuse && [`When it can't be done, say: ${shown(otherwise, "(the usual reply)")}`, askOtherwise],
        [`Works only once: ${yesOrNo(once ?? false)}`, () => this.save({ once: !once })],
        trigger.kind === "on" && [
          `The command also does what it usually does: ${yesOrNo(continues ?? false)}`,
          () => this.save({ continues: !continues }),
        ],
        ["Remove it", () => confirmRemoval(desk, `“${words}”`, (text) => removeAction(text, this.key))],
      ],
    };
  }

  #triggerEntries(): Entry[] {
    const { desk } = this;
    const { outline } = desk;
    const { trigger, room } = this.#action;
    if (trigger.kind === "turn") return [];
    if (trigger.kind === "arrive") {
      const ask = async () =>
        this.save({
          trigger: { kind: "arrive", room: await pickRoom(desk, "Which room?", { present: trigger.room }) },
        });
      return [[`When the player reaches: ${nameOf(outline, trigger.room)}`, ask]];
    }
    const retype = () =>
      askCommand(desk, trigger, (command) => this.save({ trigger: { ...command, kind: trigger.kind } }));
    return [
      [
        `${trigger.kind === "on" ? "The player types" : "After the command"}: ${commandWords(outline, trigger)}`,
        retype,
      ],
      this.#canTakeThing && [
        `Thing: ${trigger.thing ? nameOf(outline, trigger.thing) : "(none)"}`,
        () => this.chooseThing(),
      ],
      [`Works: ${room ? `only ${placeWords(outline, room)}` : "anywhere"}`, () => this.chooseRoom()],
    ];
  }

  async #changeCondition(index: number): Promise<void> {
    const { desk } = this;
    const { conditions } = this.#action;
    const old = conditions[index];
    const opposite = { ...old, not: !old.not };
    const change = await pick(desk, `Only if ${conditionWords(desk.outline, old)}`, [
      ["Replace this condition", async () => conditions.with(index, await askCondition(desk))],
      [
        `Turn it round: only if ${conditionWords(desk.outline, opposite)}`,
        async () => conditions.with(index, opposite),
      ],
      ["Remove this condition", async () => conditions.toSpliced(index, 1)],
    ]);
    await this.save({ conditions: await change() });
  }

  async #changeEffect(index: number): Promise<void> {
    const { desk } = this;
    const { effects } = this.#action;
    const old = effects[index];
    const keep = (effect: Effect) => this.save({ effects: effects.with(index, effect) });
    const moveTo = (place: number) => this.save({ effects: effects.toSpliced(index, 1).toSpliced(place, 0, old) });
    const entries: Entry[] = [
      "text" in old && ["Change the words", () => askText(desk, old.kind, keep, old.text)],
      old.kind === "score" && ["Change the points", () => askPoints(desk, keep, old.points)],
      ["Replace it with something else", () => askEffect(desk, keep)],
      index > 0 && ["Make it happen earlier", () => moveTo(index - 1)],
      index < effects.length - 1 && ["Make it happen later", () => moveTo(index + 1)],
      ["Remove this step", () => this.save({ effects: effects.toSpliced(index, 1) })],
    ];
    const change = await pick(
      desk,
      `${index + 1}. ${effectWords(desk.outline, old)}`,
      entries.filter((entry) => entry !== false),
    );
    await change();
  }

  async #showHandWritten({ label, line, source }: ActionOutline): Promise<void> {
    const { desk } = this;
    const lines = [
      `This rule says more than these menus can. To change it, open ${desk.file.path} at line ${line}.`,
      "",
      ...source.split("\n").map((each) => `  ${each}`),
    ];
    const removes = await desk.screen.read(label, lines, [
      ["Keep it", false],
      ["Remove it", true],
    ]);
    if (removes) await confirmRemoval(desk, `the rule on line ${line}`, (text) => removeAction(text, this.key));
  }
}
