import type { Game, Reply } from "../../core/game.ts";
import type { Clock } from "../../play/playthrough.ts";
import type { Run } from "../../play/run.ts";
import { type Aids, Session } from "../../play/session.ts";
import { type SaveStore, withAutosavesInMemory } from "../../play/slots.ts";
import { homeFolder } from "../../storage/files.ts";
import { type Profile, Profiles } from "../../storage/profiles.ts";
import { addScore, boardsOf, readScores, type Score, scoresOf, tableFor } from "../../storage/scores.ts";
import { FileError } from "../../storage/text-file.ts";
import { openTranscript } from "../../storage/transcripts.ts";
import { unrankedRuns } from "../../storage/unranked.ts";
import type { Link } from "../online/link.ts";
import { warn } from "../output.ts";
import { withAdventurer } from "./adventurer.ts";

export interface SeatOptions {
  seed?: number;
  /** The current profile by default. */
  profile?: string;
  /** To the server that the profile is logged in to. */
  link?: Link;
  /** A script's autosaves end with it, so that it changes neither the player's nor its own next run. */
  isScript?: boolean;
  clock?: Clock;
  aids?: Aids;
  onReply?: (line: string, reply: Reply) => void;
  /** Hears of damaged files and of a score that could not be kept. Standard error by default. */
  warn?: (message: string) => void;
}

export interface Standing {
  score: Score;
  /** The ranked scores of this game and difficulty. */
  board: Score[];
  /** Counts from 1. An unranked run has none. */
  place?: number;
}

/** A player at a game on this computer: a session that keeps its saves in their profile, and records their scores. */
export class Seat {
  readonly session: Session;
  readonly profile: Profile;
  readonly saves: SaveStore;
  readonly link?: Link;
  readonly #home = homeFolder();
  readonly #warn: (message: string) => void;
  #newScore: Score | undefined;

  constructor(game: Game, options: SeatOptions = {}) {
    this.#warn = options.warn ?? warn;
    this.profile = new Profiles(this.#home, this.#warn).open(options.profile);
    const { link, seed, isScript } = options;
    const saves = this.profile.saves(game.identity.key, game);
    this.saves = link?.shared(saves) ?? saves;
    this.link = link;
    this.session = new Session(game, {
      seed,
      issueSeed: link && seed === undefined ? () => link.issueSeed(game.identity) : undefined,
      clock: options.clock,
      aids: options.aids,
      onReply: options.onReply,
      saves: isScript ? withAutosavesInMemory(this.saves) : this.saves,
      savesAtQuit: !isScript,
      unranked: unrankedRuns(this.profile, this.#warn),
      openTranscript: (name) => openTranscript(".", name),
      onEnd: (ending, run) => {
        this.#record(ending, run);
        link?.report(game.identity, ending, run, this.session.saveFile());
      },
    });
  }

  /** Where the score recorded since the last call stands, if there is one. */
  takeStanding(): Standing | undefined {
    const score = this.#newScore;
    if (!score) return undefined;
    this.#newScore = undefined;
    const isRival = ({ difficulty, ranked }: Score) => ranked && difficulty === score.difficulty;
    const boards = boardsOf(scoresOf(this.session.game, readScores(this.#home, this.#warn)).filter(isRival));
    const board = boards[0]?.scores ?? [];
    const place = board.findIndex(({ run, date }) => run === score.run && date === score.date) + 1;
    return { score, board, place: place || undefined };
  }

  #record({ status, score: points, turns }: Reply, { id, seed, ranked }: Run): void {
    const { game } = this.session;
    const { key, title, difficulty = "" } = game.identity;
    const won = status === "won";
    // A story may have no points to give, and is then ranked by its turns.
    if (points <= 0 && !(won && difficulty === "")) return;
    const score: Score = {
      game: key,
      title,
      difficulty,
      profile: this.profile.name,
      won,
      score: points,
      turns,
      date: new Date().toISOString(),
      run: id,
      seed,
      ranked,
      likeness: game.lineage?.likeness(),
    };
    try {
      this.profile.create();
      // Whatever lists the scores reports a damaged one.
      const table = game.lineage
        ? tableFor(
            game,
            readScores(this.#home, () => {}),
          )
        : key;
      addScore(this.#home, withAdventurer(table === key ? score : { ...score, table }, game));
      this.#newScore = score;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#warn(`The score could not be recorded. ${error.message}`);
    }
  }
}
