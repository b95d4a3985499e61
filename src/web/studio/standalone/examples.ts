import campus from "../../../../stories/campus.yaml";
import escapeRoom from "../../../../stories/escape-room.yaml";
import katacombs from "../../../../stories/katacombs.yaml";
import { RECIPES } from "../recipes.ts";

export interface Example {
  name: string;
  title: string;
  blurb: string;
  text: string;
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
];
