import { freshId, freshName, nameKey } from "./ids.ts";
import { type Edit, EditError, edit, Manuscript, type Naming, ORDER } from "./manuscript.ts";
import { type Data, Table, tableOf } from "./yaml/data.ts";

export type VariableDetails =
  { kind: "flag"; start: boolean } | { kind: "number"; start: number; min: number; max: number };

export function addVariable(
  text: string,
  typed: string,
  details: VariableDetails = { kind: "flag", start: false },
): Naming {
  const manuscript = new Manuscript(text);
  const id = freshId(manuscript, "variable", freshName(manuscript, "variable", typed));
  manuscript.data.open("vars", ORDER.story).set(id, declarationOf(details));
  return { ...manuscript.finish(), id };
}

export function changeVariable(text: string, id: string, details: VariableDetails): Edit {
  return edit(text, (manuscript) => {
    if (manuscript.sectionOf(id) !== "vars") throw new EditError(`“${manuscript.nameOf(id)}” is not a variable.`);
    const variables = manuscript.data.at("vars");
    const name = variables.at(id).text("name");
    variables.set(id, declarationOf(details));
    if (name !== undefined) setVariableName(manuscript, id, name);
  });
}

/** A flag with nothing but its start is written as that alone. */
export function setVariableName({ data }: Manuscript, id: string, name: string): void {
  const written = data.at("vars").get(id);
  const fields = written instanceof Table ? written : tableOf({ start: written }, true);
  fields.set("name", nameKey(id, name));
  data.at("vars").set(id, fields.inline && fields.keys.join() === "start" ? fields.get("start") : fields);
}

function declarationOf(details: VariableDetails): Data {
  if (details.kind === "flag") return String(details.start);
  const { start, min, max } = details;
  if (start < min || start > max) throw new EditError(`It goes from ${min} to ${max}, so it can't start at ${start}.`);
  return tableOf({ start: String(start), min: String(min), max: String(max) }, true);
}
