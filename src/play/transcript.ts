import { fold } from "../core/fold.ts";
import { unstyled } from "../core/styled.ts";
import { lines } from "../core/words.ts";
import { causeOf, type Say } from "./wording.ts";

export interface TranscriptFile {
  /** Where the player will find it. */
  location: string;
  append(text: string): void;
}

/** Makes a new file, and never replaces one. `name` is what the player typed, or the game's title. */
export type OpenTranscript = (name: string) => TranscriptFile;

/** TRANSCRIPT, and the writing down of each exchange. A failure stops the transcript, never the game. */
export class Transcript {
  #file: TranscriptFile | undefined;

  constructor(
    private readonly say: Say,
    private readonly open?: OpenTranscript,
  ) {}

  command(argument: string, title: string): string {
    const word = fold(argument);
    if (this.#file) {
      if (word !== "" && word !== "off") return lines(this.say("transcript.already"), this.#file.location);
      const { location } = this.#file;
      this.#file = undefined;
      return lines(this.say("transcript.stopped"), location);
    }
    if (!this.open) return this.say("transcript.never");
    if (word === "off") return this.say("transcript.none");
    try {
      this.#file = this.open(word === "" || word === "on" ? title : argument);
      return lines(this.say("transcript.started"), this.#file.location);
    } catch (error) {
      return lines(this.say("transcript.failed"), causeOf(error));
    }
  }

  /** Returns the answer, with a note added if it could not be written down. */
  record(line: string, answer: string): string {
    try {
      this.#file?.append(`> ${line}\n${unstyled(answer)}\n\n`);
      return answer;
    } catch (error) {
      this.#file = undefined;
      return lines(`${answer}\n`, this.say("transcript.failed"), causeOf(error));
    }
  }
}
