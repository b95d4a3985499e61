import { contentsPage, Survey, send } from "../../../src/author/forms/index.ts";

export { declaredPage, newDeclared } from "../../../src/author/forms/declared.ts";
export { newEnding } from "../../../src/author/forms/endings.ts";
export { newWay, roomPage, settingsPage, thingPage, wayPage } from "../../../src/author/forms/index.ts";
export { newPuzzle } from "../../../src/author/forms/puzzles/index.ts";
export { newRoom } from "../../../src/author/forms/rooms.ts";
export { newRule } from "../../../src/author/forms/rules.ts";
export { newThing } from "../../../src/author/forms/things.ts";
export { newTopic, topicPage } from "../../../src/author/forms/topics.ts";
export { newVariable, variablePage } from "../../../src/author/forms/variables.ts";

export const opened = (source, page) => page(new Survey(source));

export const sent = (source, page, changes) => send(opened(source, page), changes);

/** The main file after these forms have been sent, one after another. */
export const filled = (text, ...forms) =>
  forms.reduce((sofar, [page, changes]) => sent(sofar, page, changes).text, text);

export const listed = (source, heading) =>
  opened(source, contentsPage)
    .shelves()
    .find((shelf) => shelf.heading === heading).links;

/** The form of the rule whose line in the list has these words. */
export const ruleWith = (source, words) => listed(source, "Rules").find(({ label }) => label.includes(words)).page;

export const says = (text) => [{ kind: "say", text }];
