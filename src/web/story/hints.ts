/** HINT, thought out in a worker so that the page stays alive during a search. */

import type { Snapshot } from "../../engine/snapshot.ts";
import { StoryGame } from "../../engine/story-game.ts";
import type { HintRequest } from "../../play/session.ts";
import { hintAid } from "../../prover/hint/aid.ts";
import type { Story } from "../../story/form.ts";

interface Question {
  /** Sent once. */
  story?: Story;
  asked: number;
  now: Snapshot;
  /** The game as it was one undo ago, two undos ago, and so on. */
  past: Snapshot[];
}

/** The worker's side. */
export function serveHints(): void {
  let answer: (question: Question) => string;
  addEventListener("message", ({ data }: MessageEvent<Question>) => {
    if (data.story) answer = answerer(data.story);
    postMessage(answer(data));
  });
}

function answerer(story: Story): (question: Question) => string {
  const game = new StoryGame(story);
  const aid = hintAid(game, { knownWins: story.knownWins });
  return ({ asked, now, past }) => {
    const visit = <T>(undos: number, read: () => T): T => {
      game.restore(past[undos - 1]);
      const result = read();
      game.restore(now);
      return result;
    };
    game.restore(now);
    return aid({ asked, past: { depth: past.length, visit } });
  };
}

/** The page's side. Where there is no worker, or a host forbids it, the page does the thinking itself. */
export class Hints {
  readonly #inPage: (request: HintRequest) => string;
  #worker: Worker | undefined;
  #latest = "";

  /** `startWorker` starts a script that calls `serveHints`. */
  constructor(
    private readonly game: StoryGame,
    private startWorker?: () => Worker,
  ) {
    this.#inPage = hintAid(game, { knownWins: game.story.knownWins });
  }

  async ask(request: HintRequest): Promise<string> {
    this.#latest = await this.#answer(request);
    return this.#latest;
  }

  /** The commands that the latest hint names, each on an indented line, if the reply holds that hint. */
  commandsIn(reply: string): string[] | undefined {
    return (reply.includes(this.#latest) && this.#latest.match(/(?<= {2})\S.*/g)) || undefined;
  }

  async #answer(request: HintRequest): Promise<string> {
    if (!this.startWorker) return this.#inPage(request);
    try {
      return await this.#askWorker(this.startWorker, request);
    } catch {
      this.stop();
      this.startWorker = undefined;
      return this.#inPage(request);
    }
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #askWorker(start: () => Worker, { asked, past }: HintRequest): Promise<string> {
    const { game } = this;
    const story = this.#worker ? undefined : game.story;
    const worker = this.#worker ?? start();
    this.#worker = worker;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage({
        story,
        asked,
        now: game.snapshot(),
        past: past.each(() => game.snapshot()),
      } satisfies Question);
    });
  }
}
