import campus from "../../../../stories/campus.yaml";
import escapeRoom from "../../../../stories/escape-room.yaml";
import goneAway from "../../../../stories/gone-away/gone-away.yaml";
import katacombs from "../../../../stories/katacombs.yaml";
import { editAmong, setIfid } from "../../../author/edit/index.ts";
import { MAIN } from "../file/protocol.ts";
import { RECIPES } from "../recipes.ts";
import { GONE_AWAY_FILES } from "./gone-away.ts";

export interface Example {
  name: string;
  title: string;
  blurb: string;
  text: string;
  /** Its parts and pictures, by path. */
  files?: Record<string, string>;
}

const belfry = ["clew: 1\ntitle: The Belfry\nshow_exits: true", ...RECIPES.map(({ source }) => source), ""].join(
  "\n\n",
);

/** The smallest first. */
export const EXAMPLES: Example[] = [
  { name: "belfry", title: "The Belfry", blurb: "Two rooms, a key and a bell. Start here.", text: belfry },
  { name: "escape-room", title: "The Escape Room", blurb: "A locked room, and a chain of puzzles.", text: escapeRoom },
  {
    name: "campus",
    title: "Overdue",
    blurb: "A character, darkness and two endings, with notes on how.",
    text: campus,
  },
  { name: "katacombs", title: "Katacombs", blurb: "A full-length adventure.", text: katacombs },
  {
    name: "gone-away",
    title: "Gone Away",
    blurb: "People, a boat and pictures, in several files.",
    text: goneAway,
    files: GONE_AWAY_FILES,
  },
];

/** The example's files, with an IFID of the copy's own. */
export function copyOf({ text, files = {} }: Example, ifid: string): Record<string, string> {
  editAmong((path) => files[path]);
  return { ...files, [MAIN]: setIfid(text, ifid).text };
}
