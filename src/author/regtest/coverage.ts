import type { Site, Story } from "../../story/form.ts";
import { type FilePosition, located } from "../../story/parts.ts";

export interface Tally {
  total: number;
  /** In written order. */
  missed: (Site & { at: FilePosition })[];
}

/** Which of a story's rules and endings play did not reach, given the sites that `Machine.onMark` heard of. */
export function coverageOf(story: Story, reached: ReadonlySet<number>): { rules: Tally; endings: Tally } {
  const { sites } = story;
  const tally = (...kinds: Site["kind"][]): Tally => ({
    total: sites.filter(({ kind }) => kinds.includes(kind)).length,
    missed: sites
      .filter(({ kind }, index) => kinds.includes(kind) && !reached.has(index))
      .sort((one, other) => one.at.line - other.at.line)
      .map((site) => ({ ...site, at: located(story, site.at) })),
  });
  return { rules: tally("rule"), endings: tally("win", "lose") };
}
