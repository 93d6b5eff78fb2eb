import { useState } from "preact/hooks";
import { type FormName, type Method, methodOptions, methods } from "../../settings/methods.ts";
import { groupMethods, spellOut } from "../../settings/resolve.ts";
import { type FieldKey, jobFields, optionCodec } from "../../settings/schema.ts";
import { Control, Setting } from "../parts/control.tsx";
import { MethodName } from "../parts/method-name.tsx";
import { changeSettings, resetSettings, settings, typeSetting, view } from "../state/settings.ts";

const formLabels: Record<FormName, string> = { pair: "On one pair", replicates: "On replicates" };

function MethodSettings({ method, forms }: { method: Method; forms: FormName[] }) {
  const { methods: listed, options } = spellOut(settings.value);
  // The lead of a comparison runs whether or not it is listed.
  const { methods: forGroups, leads } =
    view.value.job === "compare" ? groupMethods(settings.value) : { methods: [], leads: [] };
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
              .filter((name) => name !== "methods")
              .map((name) => (
                <Setting key={name} name={name} />
              ))}
          </div>
          <h2>Methods</h2>
          <div class="controls">
            {methods
              .filter((method) => job !== "cohort" || method.pair)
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
