/** Draws the fields of any form. */

import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import {
  type Field,
  isMarkup,
  rowsOf,
  textOf,
  type Value,
  type Values,
  valueIn,
  withValue,
} from "../../../author/forms/index.ts";
import { DIRECTIONS } from "../../../story/directions.ts";
import { FilePicker } from "../files/buttons.tsx";
import { useErrand } from "../files/use-errand.ts";
import { GlyphButton } from "../parts.tsx";
import { Adder } from "./adder.tsx";
import type { Editing } from "./editing.ts";

interface FieldsProps {
  fields: Field[];
  values: Values;
  editing: Editing;
  onChange: (values: Values) => void;
  /** Shown between the usual fields and the folded ones. */
  children?: ComponentChildren;
}

export function Fields({ fields, values, editing, onChange, children }: FieldsProps): VNode {
  const within = (group: string | undefined) => fields.filter((field) => field.group === group);
  const draw = (field: Field) => (
    <Control
      key={field.key}
      {...{ field, editing }}
      value={valueIn(values, field)}
      set={(value) => onChange(withValue(values, field, value))}
    />
  );
  return (
    <>
      {within(undefined).map(draw)}
      <div class="folds">
        {children}
        {[...new Set(fields.flatMap(({ group }) => group ?? []))].map((group) => (
          <details key={group} class="fold">
            <summary>{group}</summary>
            <div class="form">{within(group).map(draw)}</div>
          </details>
        ))}
      </div>
    </>
  );
}

interface ControlProps<Type extends Field["type"] = Field["type"]> {
  field: Field & { type: Type };
  value: Value | undefined;
  set: (value: Value) => void;
  editing: Editing;
}

function Control({ field, ...props }: ControlProps): VNode {
  const { value, set } = props;
  const id = useId();
  if (field.type === "rows") return <Rows field={field} {...props} />;
  if (field.type === "choice" && field.isCompass) return <Compass field={field} {...props} />;
  if (field.type === "tick") return <Tick label={field.label} isOn={value === true} set={set} />;
  const text = textOf(value);
  const own = { id, "aria-describedby": field.help && `${id}-help` };
  const typing = {
    ...own,
    dir: "auto" as const,
    value: text,
    placeholder: field.example && `Such as: ${field.example}`,
    onInput: ({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) =>
      set(isMarkup(value) ? { markup: typed } : typed),
  };
  return (
    <div class={`field as-${field.type}`}>
      <label for={id}>{field.label}</label>
      {field.type === "choice" ? (
        <Picker field={field} own={own} {...props} />
      ) : field.type === "prose" ? (
        <textarea rows={2} {...typing} />
      ) : (
        <input autocomplete="off" {...typing} />
      )}
      {field.endings && <FileChooser endings={field.endings} {...props} />}
      {field.help && <small id={`${id}-help`}>{field.help}</small>}
      {field.type === "prose" && (isMarkup(value) || text.includes("{")) && (
        <Tick
          label="The {braces} are instructions"
          isOn={isMarkup(value)}
          set={(isOn) => set(isOn ? { markup: text } : text)}
        />
      )}
    </div>
  );
}

function FileChooser({ endings, set, editing }: Omit<ControlProps, "field"> & { endings: string[] }): VNode {
  const { refusal, run } = useErrand();
  // Other fields may change while the file is copied.
  const latest = useRef(set);
  latest.current = set;
  const add = ([file]: File[]) => run(() => editing.files.add(file).then((path) => latest.current(path)));
  return (
    <div class="file-chooser">
      <FilePicker label="Choose a file" endings={endings} isSingle onPick={add} />
      {refusal && <small role="alert">{refusal}</small>}
    </div>
  );
}

function Tick({ label, isOn, set }: { label: string; isOn: boolean; set: (isOn: boolean) => void }): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={isOn} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** No id starts with this, so it marks the choices that make something. */
const NEW = "+";

function Picker({ field, value, set, editing, own }: ControlProps<"choice"> & { own: object }): VNode {
  const { options, makers = [], label } = field;
  const present = textOf(value);
  const choose = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }) => {
    const maker = select.value.startsWith(NEW) ? makers[Number(select.value)] : undefined;
    if (!maker) return set(select.value);
    select.value = present;
    editing.open(maker.page, (id) => set((maker.prefix ?? "") + id));
  };
  const known = options.map((option) => (
    <option key={option.value} value={option.value}>
      {option.label}
    </option>
  ));
  const fresh = makers.map((maker, at) => (
    <option key={NEW + maker.label} value={NEW + at}>
      {`+ ${maker.label}`}
    </option>
  ));
  return (
    <select {...own} value={present} onChange={choose}>
      {!options.some((option) => option.value === present) && (
        <option value={present}>{present || `${label.replace(/\?$/, "")}…`}</option>
      )}
      {field.expectsNew ? [...fresh, ...known] : [...known, ...fresh]}
    </select>
  );
}

function Compass({ field: { label, options }, value, set }: ControlProps<"choice">): VNode {
  const name = useId();
  return (
    <fieldset class="compass">
      <legend>{label}</legend>
      <div>
        {DIRECTIONS.map((direction) => (
          <label key={direction} style={{ gridArea: direction }}>
            <input
              type="radio"
              name={name}
              aria-label={direction}
              checked={value === direction}
              disabled={!options.some((option) => option.value === direction)}
              onChange={() => set(direction)}
            />
            {direction.replace(/^(?:(n)orth|(s)outh)?(?:(e)ast|(w)est)?$/, "$1$2$3$4")}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Each row reads as a phrase, with its pickers side by side. */
function Rows({ field: { label, help, row }, value, set, editing }: ControlProps<"rows">): VNode {
  const rows = rowsOf(value);
  const drawRow = (values: Values, at: number) => (
    <li key={at} class="row">
      <div class="phrase">
        {row.fields(values).map((field) => (
          <Control
            key={field.key}
            {...{ field, editing }}
            value={valueIn(values, field)}
            set={(next) => set(rows.with(at, withValue(values, field, next)))}
          />
        ))}
      </div>
      {row.isOrdered && at > 0 && (
        <button
          type="button"
          class="tool glyph"
          aria-label={`Move row ${at + 1} up`}
          onClick={() => set(rows.toSpliced(at - 1, 2, values, rows[at - 1]))}
        >
          ↑
        </button>
      )}
      <GlyphButton glyph="close" label={`Remove row ${at + 1}`} onClick={() => set(rows.toSpliced(at, 1))} />
    </li>
  );
  return (
    <fieldset class="rows">
      <legend>{label}</legend>
      {help && <small>{help}</small>}
      {rows.length > 0 && <ol>{rows.map(drawRow)}</ol>}
      <Adder label={row.add} onClick={() => set([...rows, {}])} />
    </fieldset>
  );
}
