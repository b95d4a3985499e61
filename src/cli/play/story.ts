import { freshSeed } from "../../core/chance.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import type { Run } from "../../play/run.ts";
import { type Aids, type HintRequest, Session } from "../../play/session.ts";
import type { SaveStore } from "../../play/slots.ts";
import { openTranscript } from "../../storage/transcripts.ts";
import { onTerminal, out } from "../output.ts";
import { playInteractive } from "./interactive.ts";
import { type PlayOptions, playLines } from "./launch.ts";

export interface StoryOptions extends PlayOptions {
  /** A file of transcript tests to add the game to. */
  record?: string;
  /** The story's file or bundled name, beside which HINT looks for the author's wins. */
  source?: string;
}

export async function playStory(game: StoryGame, options: StoryOptions): Promise<void> {
  game.isStyled = !options.json && onTerminal();
  const { cover } = game.story;
  if (cover && game.isStyled) out.print(`\n[${cover.alt}]`);
  const aids = aidsFor(game, options);
  if (options.record === undefined) return playLines(game, { ...options, aids });

  const { Recorder } = await import("../regtest/recorder.ts");
  // Fixed for the whole sitting, so that RESTART goes as it will in the test.
  const seed = options.seed ?? freshSeed();
  const recorder = new Recorder(options.record, game.story, seed);
  return playLines(game, { ...options, aids, seed, onReply: (line, reply) => recorder.add(line, reply) });
}

/** Plays an author's draft, which leaves no save or score in a profile and sends none to a server. */
export function tryStory(game: StoryGame, saves: SaveStore): Promise<void> {
  game.isStyled = true;
  const session = new Session(game, {
    saves,
    aids: aidsFor(game),
    openTranscript: (name) => openTranscript(".", name),
  });
  return playInteractive({ session }, session.open());
}

/** Each is loaded when it is first asked for. */
function aidsFor(game: StoryGame, { json, source }: Pick<StoryOptions, "json" | "source"> = {}): Aids {
  return {
    map: lazyMap(game, () => (out.stream.isTTY && !json ? out.width : undefined)),
    hint: game.story.hints ? lazyHint(game, source) : undefined,
  };
}

function lazyHint(game: StoryGame, source: string | undefined): Aids["hint"] {
  let advise: ((request: HintRequest) => string) | undefined;
  return async (request) => {
    if (!advise) {
      const { hintAid } = await import("../../prover/hint/aid.ts");
      const { knownWinsOf } = await import("../regtest/known-wins.ts");
      advise = hintAid(game, { knownWins: source === undefined ? [] : knownWinsOf(game.story, source) });
    }
    return advise(request);
  };
}

function lazyMap(game: StoryGame, columns: () => number | undefined): Aids["map"] {
  let draw: ((run: Run) => string) | undefined;
  return async (run) => {
    draw ??= (await import("../../author/map/aid.ts")).mapAid(game, columns);
    return draw(run);
  };
}
