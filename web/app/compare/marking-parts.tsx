import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CompareResult } from "../../engine/compare/compare.ts";
import { indexGenes, listWords, type NamedFeatures, splitGeneList } from "../../model/features.ts";
import { counted } from "../../model/wording.ts";
import { focusOf, select } from "./focus.ts";

export function PasteList({
  features,
  onList,
}: {
  features: NamedFeatures;
  onList(rows: number[], note: string): void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const ids = splitGeneList(text);
  const mark = () => {
    const match = indexGenes(features).match(ids);
    const report = listWords(match);
    setProblem(match.rows.length > 0 ? "" : report);
    if (match.rows.length === 0) return;
    onList(match.rows, report);
    dialog.current?.close();
  };
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Paste a list…
      </button>
      <dialog ref={dialog} aria-label="Paste a list of genes">
        <label class="control">
          Gene ids, symbols or aliases
          <textarea
            rows={8}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <p class="help">One to a line, or with commas or spaces between. The table and the plots will show them.</p>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="buttons">
          <button type="button" class="primary" disabled={ids.length === 0} onClick={mark}>
            Mark these genes
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </dialog>
    </>
  );
}

/** Says which genes are marked, and lets them go. */
export function MarkingBanner({ result, children }: { result: CompareResult; children?: ComponentChildren }) {
  const focus = focusOf(result);
  const selection = focus.selection.value;
  if (!selection) return null;
  return (
    <div class="banner marking">
      <span role="status">
        <b>{selection.label}:</b> {counted([...selection.genes(result)].length, "gene")} marked. {selection.note}
      </span>
      {children}
      <button type="button" onClick={() => select(focus)}>
        Clear the marks
      </button>
    </div>
  );
}
