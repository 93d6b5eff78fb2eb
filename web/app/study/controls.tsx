import type { ComponentChildren } from "preact";
import { standardNames, standardOrVote } from "../../engine/study/curves.ts";
import { voteName } from "../../engine/study/reference.ts";
import type { StudyResult } from "../../engine/study/study.ts";
import { standardTitle } from "../../report/study/words.ts";
import { choice } from "../../settings/field.ts";
import { methodName } from "../../settings/methods.ts";
import { type Tab, viewFields } from "../../settings/view.ts";
import { Empty } from "../parts/card.tsx";
import { Control } from "../parts/control.tsx";
import { changeSettings, go, view } from "../state/settings.ts";

/** The settings that move a tab, above its charts. */
export function Toolbar({ children }: { children: ComponentChildren }) {
  return (
    <section class="card wide" aria-label="Settings for this view">
      <div class="controls">{children}</div>
    </section>
  );
}

interface PickerProps {
  label: string;
  help: string;
  /** They come from the data, so they go by position. */
  options: string[];
  position: number;
  onPick(position: number): void;
}

export function Picker({ label, help, options, position, onPick }: PickerProps) {
  const field = { label, help, ...choice(Object.fromEntries(options.entries())) };
  return <Control field={field} text={String(position)} onText={(text) => onPick(Number(text))} />;
}

interface MethodPickerProps {
  result: StudyResult;
  help: string;
  method: string;
  onPick(method: string): void;
}

export function MethodPicker({ result: { methods }, help, method, onPick }: MethodPickerProps) {
  return (
    <Picker
      label="Method"
      help={help}
      options={methods.map(methodName)}
      position={methods.indexOf(method)}
      onPick={(position) => onPick(methods[position])}
    />
  );
}

export const shownStandard = (result: StudyResult): string => standardOrVote(result, view.value.standard);

export function StandardPicker({ result }: { result: StudyResult }) {
  const vote = voteName(result.settings);
  const names = standardNames(result);
  const titleOf = (name: string) => {
    if (result.reference.methods.includes(name)) return `${methodName(name)} on replicates`;
    return standardTitle(name) + (name === vote ? " (the chosen vote)" : "");
  };
  return (
    <Picker
      label={viewFields.standard.label}
      help={viewFields.standard.help}
      options={names.map(titleOf)}
      position={names.indexOf(shownStandard(result))}
      onPick={(position) => go({ standard: names[position] === vote ? "vote" : names[position] })}
    />
  );
}

export function NextTab({ tab, children }: { tab: Tab; children: string }) {
  const open = () => {
    go({ view: tab });
    scrollTo(0, 0);
  };
  return (
    <div class="wide next-tab">
      <button type="button" class="tinted" onClick={open}>
        Next: {children} →
      </button>
    </div>
  );
}

export function TooFewMethods({ title, children }: { title: string; children: string }) {
  return (
    <Empty title={title}>
      <p>{children}</p>
      <button type="button" class="primary" onClick={() => changeSettings({ methods: [] })}>
        Run all the methods
      </button>
    </Empty>
  );
}

export function NothingToJudge() {
  return (
    <TooFewMethods title="No method can be judged">
      A method is never judged by its own replicated form, and no other method has built a standard.
    </TooFewMethods>
  );
}
