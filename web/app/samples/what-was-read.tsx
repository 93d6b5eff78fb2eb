import type { Named } from "../../engine/steps/names.ts";
import { type Control, noteOf } from "../../files/read/choices.ts";
import type { Assay } from "../../model/assay.ts";
import { type DataNote, dataNotes } from "../../model/data-notes.ts";
import type { Companion, Dataset } from "../../model/dataset.ts";
import type { Design } from "../../model/design.ts";
import { withTable } from "../../model/edit-design.ts";
import { type Label, levelsOf, withRole } from "../../model/sample-table.ts";
import { counted, grouped } from "../../model/wording.ts";
import { dataNoteWords } from "../../report/notes/data.ts";
import { fields } from "../../settings/schema.ts";
import { Card } from "../parts/card.tsx";
import { OpenButton } from "../parts/open-button.tsx";
import { Said } from "../parts/said.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { useTask } from "../parts/use-task.ts";
import { changeDesign, openData } from "../state/data.ts";
import { overrule, remove } from "../state/opening.ts";
import { settings, typeSetting, view } from "../state/settings.ts";
import { engine } from "../state/workers.ts";

const previewRows = 5;
const previewColumns = 100;

function Preview({ assay: { genes, symbols, samples, values } }: { assay: Assay }) {
  const shown = samples.slice(0, previewColumns);
  return (
    <Scroller label="The first rows, as read">
      <table class="preview">
        <thead>
          <tr>
            <th>
              <Said>Gene</Said>
            </th>
            {symbols && <th>Symbol</th>}
            {shown.map((sample) => (
              <th key={sample} class="number">
                {sample}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {genes.slice(0, previewRows).map((gene, row) => (
            <tr key={gene}>
              <th scope="row">{gene}</th>
              {symbols && <td>{symbols[row]}</td>}
              {shown.map((sample, column) => (
                <td key={sample} class="number">
                  {Number.isNaN(values[column][row]) ? "–" : Number(values[column][row].toPrecision(12))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface Menu {
  labels: string[];
  current: number;
  pick(position: number): void;
}

const readingMenu = ({ key, value, alternatives }: Control): Menu => ({
  labels: alternatives.map(({ label }) => label),
  current: alternatives.findIndex((alternative) => String(alternative.value) === String(value)),
  pick: (position) => overrule({ [key]: alternatives[position].value }),
});

function columnMenu(design: Design, label: Label): Menu | undefined {
  const { table } = design;
  if (!table.sheet) return undefined;
  const role = table.sheet.roles[label];
  const useful = table.sheet.columns.filter(({ name, values }) => name === role || levelsOf(values).length > 1);
  const choices: [role: string | undefined, text: string][] = useful.map(({ name }) => [name, name]);
  if (table.own[label].values.some(Boolean)) choices.push([undefined, "as without the sheet"]);
  if (label === "subject") choices.push(["", "none"]);
  return {
    labels: choices.map(([, text]) => text),
    current: choices.findIndex(([name]) => name === role),
    pick: (position) =>
      changeDesign(withTable(design, withRole(table, label, choices[position][0])), `the change of ${label} column`),
  };
}

function Overrule({ menu: { labels, current, pick }, text }: { menu: Menu; text: string }) {
  const choose = (select: HTMLSelectElement) => {
    const position = Number(select.value);
    // The menu shows what is in force, and a choice may yet be refused.
    select.value = String(current);
    pick(position);
  };
  return (
    <select aria-label={`Overrule: ${text}`} value={current} onChange={({ currentTarget }) => choose(currentTarget)}>
      {current < 0 && <option value={-1}>Change…</option>}
      {labels.map((label, i) => (
        <option key={label} value={i}>
          {label}
        </option>
      ))}
    </select>
  );
}

const kindNames = { "gene-sets": "gene sets", signatures: "signature", truth: "known truth", scores: "scores" };

function OpenFile({ companion, text }: { companion: Companion; text: string }) {
  const what = "kind" in companion ? kindNames[companion.kind] : "sample sheet";
  return (
    <li>
      <span>{text}</span>
      <button type="button" aria-label={`Remove the ${what}: ${companion.file}`} onClick={() => remove(companion)}>
        Remove
      </button>
    </li>
  );
}

function SpeciesLine({ named: { species, named, features } }: { named: Named }) {
  const text = species
    ? `These are ${species} genes, and ${grouped(named)} of ${grouped(features.genes.length)} have a symbol.`
    : "No built-in names or gene sets are used: they are for human and mouse genes.";
  const choices = Object.entries(fields.species.choices ?? {});
  const menu = {
    labels: choices.map(([, label]) => label),
    current: choices.findIndex(([value]) => value === settings.value.species),
    pick: (position: number) => typeSetting("species", choices[position][0]),
  };
  return (
    <li>
      <span>{text}</span>
      <Overrule menu={menu} text={text} />
    </li>
  );
}

export function WhatWasRead({ open }: { open: Dataset }) {
  const { assay, design } = open;
  const { sheet } = design.table;
  const { species } = settings.value;
  const naming = useTask((signal) => engine.nameGenes(open, { species }, { signal }), [assay, species]);
  const named = naming.busy ? undefined : naming.value;
  const notes = dataNotes(open, named?.features);
  const menuFor = (note: DataNote) => {
    if (note.code === "labels") return columnMenu(design, note.label);
    const words = dataNoteWords(note);
    const control = openData.value?.decisions.findLast((one) => dataNoteWords(noteOf(one)) === words)?.control;
    return control && readingMenu(control);
  };
  return (
    <Card
      title="What was read"
      about={`${grouped(assay.genes.length)} genes in ${counted(assay.samples.length, "sample")}. The first rows:`}
    >
      <Preview assay={named?.given ? { ...assay, symbols: named.features.symbols } : assay} />
      <ul class="decisions">
        {named && <SpeciesLine named={named} />}
        {notes
          .filter(({ code }) => code !== "attachment")
          .map((note) => {
            const [text, menu] = [dataNoteWords(note), menuFor(note)];
            return (
              <li key={note.code === "labels" ? note.label : text}>
                <span>{text}</span>
                {menu && <Overrule menu={menu} text={text} />}
              </li>
            );
          })}
      </ul>
      <ul class="open-files" aria-label="Open beside the counts">
        {sheet && (
          <OpenFile
            companion={sheet}
            text={`${sheet.file} is the sample sheet, with ${counted(sheet.columns.length, "column")} beside the names.`}
          />
        )}
        {notes.map(
          (note) =>
            note.code === "attachment" && (
              <OpenFile
                key={note.attachment.kind + note.attachment.file}
                companion={note.attachment}
                text={dataNoteWords(note)}
              />
            ),
        )}
      </ul>
      <div class="buttons">
        <OpenButton kind="sheet">Add a sample sheet</OpenButton>
        <OpenButton kind="gene-sets">Add gene sets (GMT)</OpenButton>
        <OpenButton kind="transcript-map">Add a transcript-to-gene table</OpenButton>
        {view.value.job === "study" && <OpenButton kind="truth">Add validated genes</OpenButton>}
        {view.value.job === "study" && <OpenButton kind="scores">Add your method's scores</OpenButton>}
      </div>
    </Card>
  );
}
