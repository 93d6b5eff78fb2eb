import { useState } from "preact/hooks";
import { type FormName, type Method, methodOptions, methods, takes } from "../../settings/methods.ts";
import { groupMethods, spellOut, suitedTo } from "../../settings/resolve.ts";
import { type FieldKey, jobFields, optionCodec } from "../../settings/schema.ts";
import { Control, Setting } from "../parts/control.tsx";
import { MethodName } from "../parts/method-name.tsx";
import { dataset } from "../state/data.ts";
import { changeSettings, resetSettings, settings, typeSetting, view } from "../state/settings.ts";

const formLabels: Record<FormName, string> = { pair: "On one pair", replicates: "On replicates" };

const kindOpen = () => dataset.value?.assay.kind ?? "counts";

/** Methods that were chosen for another kind of value count as no choice, so that others can be ticked. */
function inForce() {
  const kind = kindOpen();
  const suited = settings.value.methods.filter((id) => methods.some((one) => one.id === id && takes(one, kind)));
  return suitedTo(kind, { ...settings.value, methods: suited });
}

function MethodSettings({ method, forms }: { method: Method; forms: FormName[] }) {
  const { methods: listed, options } = spellOut(inForce());
  // The lead of a comparison runs whether or not it is listed.
  const { methods: forGroups, leads } =
    view.value.job === "compare" ? groupMethods(inForce()) : { methods: [], leads: [] };
  const chosen = [...new Set([...listed, ...forGroups.map(({ id }) => id)])];
  const isOn = chosen.includes(method.id);
  const toggle = () =>
    changeSettings({ methods: isOn ? chosen.filter((id) => id !== method.id) : [...chosen, method.id] });
  return (
    <div class="method-settings">
      <label class="check">
        <input
          type="checkbox"
          checked={isOn}
          disabled={isOn && (chosen.length === 1 || leads[0] === method)}
          onChange={toggle}
        />{" "}
        <MethodName id={method.id} />
      </label>
      {forms
        .filter((form) => method[form])
        .map((form) => (
          <div key={form}>
            <p class="help">
              <b>{formLabels[form]}.</b> {method[form]?.summary}
            </p>
            {methodOptions
              .filter((option) => isOn && option.method === method && option.form === form)
              .map(({ key, spec }) => (
                <Control
                  key={key}
                  field={{ ...optionCodec(spec), label: spec.label, help: spec.help }}
                  text={options[key]}
                  onText={(text) => typeSetting(key, text)}
                />
              ))}
          </div>
        ))}
    </div>
  );
}

/** Every setting of the job, folded away. Those that matter most also stand beside the charts that they move. */
export function SettingsPanel() {
  const [isOpen, setOpen] = useState(false);
  const { job } = view.value;
  const names = Object.keys(jobFields[job]) as FieldKey[];
  return (
    <details class="card fold settings" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>All settings</summary>
      {isOpen && (
        <>
          <div class="controls">
            {names
              .filter((name) => name !== "methods" && (name !== "minCount" || kindOpen() === "counts"))
              .map((name) => (
                <Setting key={name} name={name} />
              ))}
          </div>
          {names.includes("methods") && <h2>Methods</h2>}
          <div class="controls">
            {methods
              .filter(
                (method) => names.includes("methods") && takes(method, kindOpen()) && (job !== "cohort" || method.pair),
              )
              .map((method) => (
                <MethodSettings
                  key={method.id}
                  method={method}
                  forms={job === "cohort" ? ["pair"] : ["pair", "replicates"]}
                />
              ))}
          </div>
          <button type="button" onClick={resetSettings}>
            Reset all settings
          </button>
        </>
      )}
    </details>
  );
}
