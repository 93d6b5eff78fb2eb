import type { Control } from "../../files/read/choices.ts";
import type { CountTable, Dataset } from "../../model/dataset.ts";
import { counted, grouped } from "../../model/wording.ts";
import { Card } from "../parts/card.tsx";
import { OpenButton } from "../parts/open-button.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { ownData } from "../state/data.ts";
import { overrule } from "../state/opening.ts";
import { view } from "../state/settings.ts";

const previewRows = 5;
const previewColumns = 100;

function Preview({ table: { genes, symbols, samples, counts } }: { table: CountTable }) {
  const shown = samples.slice(0, previewColumns);
  return (
    <Scroller label="The first rows, as read">
      <table class="preview">
        <thead>
          <tr>
            <th>Gene</th>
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
                  {Number(counts[column][row].toPrecision(12))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Overrule({ control: { key, value, alternatives }, text }: { control: Control; text: string }) {
  const current = alternatives.findIndex((alternative) => String(alternative.value) === String(value));
  return (
    <select
      aria-label={`Overrule: ${text}`}
      value={current}
      onChange={({ currentTarget }) => overrule(key, alternatives[Number(currentTarget.value)].value)}
    >
      {current < 0 && <option value={-1}>Change…</option>}
      {alternatives.map(({ label }, i) => (
        <option key={label} value={i}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function WhatWasRead({ open }: { open: Dataset }) {
  const { table, geneSets, notes } = open;
  const decisions = ownData.value?.dataset === open ? ownData.value.decisions : [];
  const sets = geneSets.length > 0 ? `, with ${counted(geneSets.length, "gene set")}` : "";
  return (
    <Card
      title="What was read"
      about={`${grouped(table.genes.length)} genes in ${counted(table.samples.length, "sample")}${sets}. The first rows:`}
    >
      <Preview table={table} />
      <ul class="decisions">
        {notes.map((text) => {
          const control = decisions.findLast((decision) => decision.text === text)?.control;
          return (
            <li key={text}>
              <span>{text}</span>
              {control && <Overrule control={control} text={text} />}
            </li>
          );
        })}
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
