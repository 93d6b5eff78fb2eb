import { useMemo, useState } from "preact/hooks";
import { ofKind } from "../../model/attachments.ts";
import { signatureFigure } from "../../report/document/signature-figures.ts";
import { type Result, signatureGenes, signatureMeaning, signatureWords } from "../../report/document/signatures.ts";
import { openPatient } from "../cohort/open-patient.ts";
import { Card } from "../parts/card.tsx";
import { FigureCard } from "../parts/figure-card.tsx";
import { ListingCard } from "../parts/listing-card.tsx";
import { OpenButton } from "../parts/open-button.tsx";
import { Said } from "../parts/said.tsx";
import { dataset } from "../state/data.ts";
import { openSources, remove } from "../state/opening.ts";

/** Outlives the view, which is drawn anew when a signature is added. */
const draft = { name: "My genes", genes: "" };

function NewSignature() {
  const add = (event: SubmitEvent) => {
    event.preventDefault();
    // It is read as a file would be. The name must not look like a path or an extension.
    const path = `${draft.name.trim().replaceAll("/", "∕") || "My genes"}.txt`;
    void openSources([{ path, blob: new Blob([draft.genes]), role: "signatures" }]);
  };
  const keep = (key: keyof typeof draft) => (event: Event) => {
    draft[key] = (event.currentTarget as HTMLInputElement).value;
  };
  return (
    <Card
      title="Test genes that you expect to change"
      about="One pair can say little about 20,000 genes, and much more about ten. Choose them before you look at the results, or the test means nothing."
    >
      <form class="stack" onSubmit={add}>
        <label class="control">
          Name
          <input type="text" autocomplete="off" defaultValue={draft.name} onInput={keep("name")} />
        </label>
        <label class="control">
          <Said>Genes, each followed by up or down if you know</Said>
          <textarea
            rows={5}
            required
            spellcheck={false}
            placeholder={"KLK3 down\nTMPRSS2 down\nAR up"}
            defaultValue={draft.genes}
            onInput={keep("genes")}
          />
        </label>
        <div class="buttons">
          <button type="submit" class="primary">
            <Said>Test these genes</Said>
          </button>
          <OpenButton kind="signatures">Open a file…</OpenButton>
        </div>
      </form>
    </Card>
  );
}

function Tested({ result }: { result: Result }) {
  const { signatures } = result;
  const [wanted, setWanted] = useState("");
  const place = (signatures.findIndex(({ name }) => name === wanted) + signatures.length) % signatures.length;
  const { name } = signatures[place];
  const [figure, genes] = useMemo(
    () => [signatureFigure(result, place), signatureGenes(result, place)] as const,
    [result, place],
  );
  const file = ofKind(dataset.value?.attachments ?? [], "signatures").findLast((one) =>
    one.signatures.some((own) => own.name === name),
  );
  const actions = (
    <div class="downloads">
      {signatures.length > 1 && (
        <select aria-label="Signature" value={name} onChange={({ currentTarget }) => setWanted(currentTarget.value)}>
          {signatures.map((one) => (
            <option key={one.name}>{one.name}</option>
          ))}
        </select>
      )}
      {file && (
        <button type="button" class="small" onClick={() => remove(file)}>
          {file.signatures.length > 1 ? `Remove all of ${file.file}` : "Remove"}
        </button>
      )}
    </div>
  );
  return (
    <>
      <Card title={<span>{name}</span>} actions={actions} wide>
        <p role="status">
          <b>
            <Said>{signatureWords(result, place)}</Said>
          </b>
        </p>
        <p class="help">
          <Said>{signatureMeaning}</Said>
        </p>
      </Card>
      {figure && (
        <FigureCard
          figure={figure}
          onPick={result.job === "cohort" ? (pick) => openPatient(result, Number(pick)) : undefined}
        />
      )}
      <ListingCard listing={genes} />
    </>
  );
}

export function SignaturesView({ result }: { result: Result }) {
  return (
    <div class="cards">
      {result.signatures.length > 0 && <Tested result={result} />}
      <NewSignature />
    </div>
  );
}
