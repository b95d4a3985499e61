import { freshSeed } from "../core/chance.ts";
import type { Game, MetaRequest, Reply } from "../core/game.ts";
import { lines, paragraphs } from "../core/words.ts";
import type { Past } from "./history.ts";
import { type Clock, Playthrough } from "./playthrough.ts";
import type { Run, Start } from "./run.ts";
import { writeSaveFile } from "./save-file.ts";
import { Saves, type UnrankedRuns } from "./saves.ts";
import { DEFAULT_SLOT, memorySaves, type SaveStore } from "./slots.ts";
import { type OpenTranscript, Transcript } from "./transcript.ts";
import { VERSION } from "./version.ts";
import { type Say, wordingOf } from "./wording.ts";

/** An aid that loads its code on first use, or asks a worker, answers with a promise. */
export type Answer = string | Promise<string>;

export interface HintRequest {
  /** How many hints were already given since the game last changed. */
  asked: number;
  past: Past;
}

export interface Aids<A extends Answer = Answer> {
  hint?: (request: HintRequest) => A;
  map?: (run: Run) => A;
  /** Answers TRANSCRIPT, where the front end writes everything down unasked. */
  transcript?: () => A;
}

export interface SessionOptions<A extends Answer> {
  /** Used at every start. Without it, each start draws its own. */
  seed?: number;
  /** Asked at RESTART, where seeds come from a server. */
  issueSeed?: A extends string ? never : () => Promise<Start | undefined>;
  /** In memory by default. */
  saves?: SaveStore;
  /** False where an autosave would end with the session, so that QUIT claims none. */
  savesAtQuit?: boolean;
  /** In memory by default. */
  unranked?: UnrankedRuns;
  openTranscript?: OpenTranscript;
  clock?: Clock;
  aids?: Aids<A>;
  /** Called each time that a command ends the game. */
  onEnd?: (ending: Reply, run: Run) => void;
  /** Called with each line of input and its reply. */
  onReply?: (line: string, reply: Reply) => void;
}

const SYSTEM_CLOCK: Clock = { now: () => performance.now(), date: () => new Date() };

/** Gives any game undo, saves, transcripts and the other meta commands. */
export class Session<A extends Answer = Answer> {
  readonly saves: Saves;
  readonly #play: Playthrough;
  readonly #options: SessionOptions<A>;
  readonly #say: Say;
  readonly #transcript: Transcript;
  #hints = { revision: -1, asked: 0 };
  #hasQuit = false;

  constructor(
    readonly game: Game,
    options: SessionOptions<A> = {},
  ) {
    this.#options = options;
    this.#say = wordingOf(game);
    this.#play = new Playthrough(game, options.clock ?? SYSTEM_CLOCK);
    this.saves = new Saves(this.#play, options.saves ?? memorySaves(), this.#say, options.unranked);
    this.#transcript = new Transcript(this.#say, options.openTranscript);
  }

  get run(): Run {
    return this.#play.run;
  }

  /** Rises whenever the game changes. */
  get revision(): number {
    return this.#play.revision;
  }

  /** From QUIT until the next `start` or `reopen`, lines are answered but not performed. */
  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /** Takes QUIT back, for a front end that has nowhere to quit to. */
  reopen(): void {
    this.#hasQuit = false;
  }

  start(seed?: Start): Reply {
    return this.reply(this.open(seed));
  }

  /** Starts, and gives the opening's text alone, which a story has much sooner than its actions. */
  open(seed: Start = this.#options.seed ?? freshSeed()): string {
    this.#hasQuit = false;
    return this.#play.start(seed);
  }

  /** Answers one line of input. Only an aid's promise makes the answer one; await it before the next line. */
  command(this: Session<string>, line: string): Reply;
  command(line: string): Reply | Promise<Reply>;
  command(line: string): Reply | Promise<Reply> {
    this.#play.beginLine();
    const answer = this.#hasQuit ? this.#say("quit.over") : this.#perform(line);
    const conclude = (text: string) => {
      const reply = this.reply(this.#transcript.record(line, text));
      this.#options.onReply?.(line, reply);
      return reply;
    };
    return typeof answer === "string" ? conclude(answer) : answer.then(conclude);
  }

  reply(text: string): Reply {
    const reply = this.game.reply(text);
    return this.#hasQuit ? { ...reply, actions: [] } : reply;
  }

  /** The game as the text of a save file, which `saves.restoreFile` opens. */
  saveFile(name = DEFAULT_SLOT): string {
    return writeSaveFile(this.#play.save(name));
  }

  #perform(line: string): Answer {
    let said = "";
    for (let commands = line; ; ) {
      const { text, meta } = this.#performInGame(commands);
      if (!meta) return said === "" ? text : paragraphs(said, text);
      const answer = this.#meta(meta);
      this.saves.shareLostRank();
      const isLast = this.#hasQuit || meta.rest.trim() === "";
      if (typeof answer !== "string") {
        return answer.then(async (aid) => paragraphs(said, text, aid, isLast ? "" : await this.#perform(meta.rest)));
      }
      said = paragraphs(said, text, answer);
      if (isLast) return said;
      commands = meta.rest;
    }
  }

  #performInGame(commands: string): { text: string; meta?: MetaRequest } {
    const { onEnd } = this.#options;
    const watching = onEnd && this.game.reply("").status === "playing";
    const outcome = this.#play.perform(commands);
    this.saves.shareLostRank();
    if (watching) {
      const reply = this.game.reply(outcome.text);
      if (reply.status !== "playing") {
        this.saves.checkRank();
        onEnd(reply, this.run);
      }
    }
    return outcome;
  }

  #meta({ name, argument }: MetaRequest): Answer {
    const { title, author } = this.game.identity;
    switch (name) {
      case "undo":
        return this.#undo(argument);
      case "save":
        return this.saves.save(argument).text;
      case "restore":
        return this.saves.restore(argument).text;
      case "saves":
        return this.saves.list().text;
      case "restart":
        return this.#restart();
      case "transcript":
        return this.#options.aids?.transcript?.() ?? this.#transcript.command(argument.trim(), title);
      case "help":
        return this.#help();
      case "about":
        return author ? this.#say("about.author", { title, author }) : this.#say("about.anonymous", { title });
      case "version":
        return this.#say("version.engine", { version: VERSION, seed: String(this.game.seed) });
      case "hint":
        return this.#hint();
      case "map":
        return this.#options.aids?.map?.(this.run) ?? this.#say("map.never");
      case "quit":
        return this.#quit();
    }
  }

  #quit(): string {
    this.#hasQuit = true;
    const kept = this.#options.savesAtQuit === false ? "" : this.saves.keep().text;
    return lines(kept, this.#say("quit.done", { points: String(this.reply("").score) }));
  }

  /** UNDO 3 takes back three lines, or as many as there are. */
  #undo(argument: string): string {
    if (!this.game.checkpoint) return this.#say("undo.never");
    if (!this.#play.undo()) return this.#say("undo.nothing");
    let more = Number.parseInt(argument, 10) - 1;
    while (more > 0 && this.#play.undo()) more--;
    return paragraphs(this.#say("undo.done"), this.game.describe(this.#play.clock.now()));
  }

  #restart(): Answer {
    const { done, text } = this.saves.mayLeave();
    if (!done) return text;
    const begin = (seed?: Start) => paragraphs(text, this.open(seed));
    return this.#options.issueSeed?.().then(begin) ?? begin();
  }

  #help(): string {
    const { aids, openTranscript } = this.#options;
    const commands = lines(
      this.game.checkpoint ? this.#say("help.undo") : "",
      this.#say("help.saves"),
      aids?.hint ? this.#say("help.hint") : "",
      aids?.map ? this.#say("help.map") : "",
      openTranscript || aids?.transcript ? this.#say("help.transcript") : "",
      this.#say("help.others"),
    );
    return paragraphs(this.game.help(), commands);
  }

  #hint(): Answer {
    const hint = this.#options.aids?.hint;
    if (!hint) return this.#say("hint.never");
    const { revision, past } = this.#play;
    if (this.#hints.revision !== revision) this.#hints = { revision, asked: 0 };
    this.#play.unrank();
    return hint({ asked: this.#hints.asked++, past });
  }
}
