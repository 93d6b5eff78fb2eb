import { useEffect, useId, useState } from "preact/hooks";
import { kebab, quoted } from "../../model/wording.ts";
import { type Field, toText } from "../../settings/field.ts";
import { spellOut } from "../../settings/resolve.ts";
import { type FieldKey, fields } from "../../settings/schema.ts";
import { messageOf } from "../state/notice.ts";
import { settings, typeSetting } from "../state/settings.ts";
import { Said } from "./said.tsx";

interface ControlProps {
  field: Field<unknown>;
  /** The value as it would be typed. */
  text: string;
  /** May throw a `Refusal`, which is shown beside the control. */
  onText(text: string): void;
  /** The values that a slider beside a number steps through. */
  stops?: number[];
}

interface InputProps extends ControlProps {
  id: string;
}

const inWords = ({ choices = {} }: Field<unknown>, text: string): string =>
  Object.hasOwn(choices, text) ? quoted(choices[text]) : text;

function TextInput({ id, field, text, onText, label }: InputProps & { label?: string }) {
  // What is being typed must survive the page being drawn again.
  const [draft, setDraft] = useState(text);
  useEffect(() => setDraft(text), [text]);
  const naming = label ? { "aria-label": label } : { id };
  return (
    <input
      {...naming}
      type="text"
      class={field.kind === "numbers" ? "" : "number"}
      autocomplete="off"
      aria-describedby={`${id}-help`}
      value={draft}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        // The box goes back to the value in force, and follows it if the new one is accepted.
        setDraft(text);
        onText(currentTarget.value);
      }}
    />
  );
}

function Slider({ field, text, onText, stops }: InputProps & { stops: number[] }) {
  const distances = stops.map((stop) => Math.abs(stop - Number(text)));
  return (
    <input
      type="range"
      aria-label={`${field.label} slider`}
      aria-valuetext={text}
      max={stops.length - 1}
      value={distances.indexOf(Math.min(...distances))}
      onInput={({ currentTarget }) => onText(String(stops[currentTarget.valueAsNumber]))}
    />
  );
}

function Select(props: InputProps) {
  const { id, field, text, onText } = props;
  const { choices = {}, bounds } = field;
  const isNumber = !Object.hasOwn(choices, text);
  // Asking for a number only opens an empty box. The choice stays in force until one is entered.
  const [awaitsNumber, setAwaitsNumber] = useState(false);
  useEffect(() => setAwaitsNumber(false), [text]);
  const hasBox = isNumber || awaitsNumber;
  return (
    <>
      <select
        id={id}
        aria-describedby={`${id}-help`}
        value={hasBox ? "" : text}
        onChange={({ currentTarget: { value } }) => {
          setAwaitsNumber(value === "");
          if (value !== "") onText(value);
        }}
      >
        {Object.entries(choices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
        {bounds && <option value="">{bounds.whole ? "At least a number…" : "A number…"}</option>}
      </select>
      {hasBox && <TextInput {...props} text={isNumber ? text : ""} label={`${field.label}, as a number`} />}
      {hasBox && !isNumber && (
        <span class="help" role="status">
          Until you enter one, it is {inWords(field, text)}.
        </span>
      )}
    </>
  );
}

function Checkboxes({ field, text, onText }: InputProps) {
  const chosen = text.split(",").filter(Boolean);
  const toggle = (value: string) =>
    onText(String(chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]));
  return (
    <>
      {Object.entries(field.choices ?? {}).map(([value, label]) => (
        <label key={value} class="check">
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} /> {label}
        </label>
      ))}
    </>
  );
}

/** A labelled control for any field, with its sentence of help. */
export function Control(props: ControlProps) {
  const { field, text, stops } = props;
  const id = useId();
  const [problem, setProblem] = useState<{ message: string }>();
  useEffect(() => setProblem(undefined), [text]);
  const onText = (typed: string) => {
    try {
      props.onText(typed);
      setProblem(undefined);
    } catch (error) {
      // A new object each time, so that the inputs are drawn again with the value in force.
      setProblem({ message: `${messageOf(error)} It is still ${inWords(field, text)}.` });
    }
  };
  const input = { ...props, id, onText };
  const help = (
    <>
      {problem && (
        <p class="problem" role="alert">
          {problem.message}
        </p>
      )}
      <p class="help" id={`${id}-help`}>
        <Said>{field.help}</Said>
      </p>
    </>
  );
  if (field.kind === "choices") {
    return (
      <fieldset class="control">
        <legend>{field.label}</legend>
        <div class="inputs">
          <Checkboxes {...input} />
        </div>
        {help}
      </fieldset>
    );
  }
  if (field.kind === "switch") {
    return (
      <div class="control">
        <label class="check">
          <input
            type="checkbox"
            aria-describedby={`${id}-help`}
            checked={text === "yes"}
            onChange={() => onText(toText(text !== "yes"))}
          />{" "}
          {field.label}
        </label>
        {help}
      </div>
    );
  }
  return (
    <div class="control">
      <label for={id}>
        <Said>{field.label}</Said>
      </label>
      <div class="inputs">
        {field.kind === "choice" ? <Select {...input} /> : <TextInput {...input} />}
        {stops && <Slider {...input} stops={stops} />}
      </div>
      {help}
    </div>
  );
}

const sliderStops: Partial<Record<FieldKey, number[]>> = {
  cut: [1e-6, 1e-5, 1e-4, 0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25],
  target: Array.from({ length: 51 }, (_, i) => (50 + i) / 100),
  foldFrom: [1, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.4, 1.5, 1.75, 2, 3, 4],
  minExpression: [0, 1, 2, 5, 10, 15, 20, 30, 50, 100, 200, 500],
  changed: [0, 0.01, 0.02, 0.05, 0.08, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6],
};

/** The control of one setting, to be put wherever that setting is felt. */
export function Setting({ name }: { name: FieldKey }) {
  const text = toText(spellOut(settings.value)[name] ?? "");
  return (
    <Control
      field={fields[name]}
      text={text}
      stops={sliderStops[name]}
      onText={(typed) => typeSetting(kebab(name), typed)}
    />
  );
}
