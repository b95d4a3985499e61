/** Plays a recorded run from the start. */
export function replay(game, { seed, commands, resumedAt }) {
  let text = game.start(seed, 0);
  for (const [index, line] of commands.entries()) {
    if (resumedAt.includes(index)) game.restore(game.snapshot(0), 0);
    text = game.command(line, 0).text;
  }
  return game.reply(text);
}
