interface Result {
  won: boolean;
  score: number;
  turns: number;
  /** ISO 8601. */
  date: string;
}

/** The order of a score table on disk or in a page: wins, then points, then fewer turns, then who was first. */
export function bestFirst(one: Result, other: Result): number {
  return (
    Number(other.won) - Number(one.won) ||
    other.score - one.score ||
    one.turns - other.turns ||
    Date.parse(one.date) - Date.parse(other.date)
  );
}

/** Whether a server's board has a place for it. A story may have no points to give, and is then ranked by its turns. */
export function isWorthRanking({ score, won }: Pick<Result, "score" | "won">, difficulty: string): boolean {
  return score > 0 || (won && difficulty === "");
}
