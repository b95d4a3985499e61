import { fold } from "../../core/fold.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { asHeard, secretText, spelling } from "../../engine/machine/typed.ts";
import type { Secret } from "../../story/form.ts";
import { roomsThatHear } from "./listeners.ts";
import type { Operator, Task } from "./task.ts";

/** The secrets that an operator's command holds among its free words. */
export function secretsTypedBy({ story, start, gloom }: Task, { command, room }: Operator): Secret[] {
  return story.secrets.filter((secret) => {
    const text = ` ${asHeard(fold(secretText(secret, start)))} `;
    if (!` ${asHeard(spelling(command))} `.includes(text)) return false;
    const [rulebook, special] = [rulebookOf(story), roomsThatHear(story, command)];
    const where = room ?? gloom.findIndex((isRoom, place) => isRoom && !special.includes(place));
    const heard = command.understood ? rulebook.matches(command, where, true) : [];
    const matches = heard.length > 0 ? heard : rulebook.lastResorts(command, where);
    return matches.some(({ captures }) =>
      captures.some((caught) => typeof caught === "object" && ` ${spelling(caught)} `.includes(text)),
    );
  });
}
