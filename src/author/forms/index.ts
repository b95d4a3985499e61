/** Forms for the whole story language, which both editors draw. `model.ts` says what a form is. */

export { contentsPage, staples } from "./contents.ts";
export { type Ending, endingsOf, mapWithEndings } from "./endings.ts";
export type { Field, Form, Link, Maker, Page, Row, Saved, Shelf, Value, Values } from "./model.ts";
export { roomPage } from "./rooms.ts";
export { settingsPage } from "./settings.ts";
export { Survey } from "./survey.ts";
export { thingPage, whereabouts } from "./things.ts";
export {
  Clash,
  checkValue,
  isEmpty,
  isMarkup,
  isSame,
  rowsOf,
  send,
  shown,
  textOf,
  valueIn,
  withValue,
} from "./values.ts";
export { newWay, wayPage } from "./ways.ts";
