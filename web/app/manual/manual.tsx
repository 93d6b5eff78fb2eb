import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { contents } from "./places.ts";
import "./manual.css";

const pages = import.meta.glob<string>("./**/*.md", { base: "../../../docs", eager: true, import: "default" });

/** The places that have been read, the present one last. It is empty while the manual is shut. */
const trail = signal<string[]>([]);

export function openManual(place = contents): void {
  trail.value = [...trail.peek(), place];
}

function back(steps: number): void {
  trail.value = trail.peek().slice(0, -steps);
}

function followLink(event: MouseEvent): void {
  const place = (event.target as Element).closest("a")?.dataset.place;
  if (!place) return;
  event.preventDefault();
  openManual(place);
}

/** Lies over the page, so that reading it disturbs no work. */
export function Manual() {
  const dialog = useRef<HTMLDialogElement>(null);
  const article = useRef<HTMLElement>(null);
  const [page, heading] = trail.value.at(-1)?.split("#") ?? [];
  useEffect(() => {
    if (!page) return;
    if (!dialog.current?.open) dialog.current?.showModal();
    article.current?.scrollTo(0, 0);
    article.current?.focus();
    document.getElementById(`manual-${heading}`)?.scrollIntoView();
  }, [trail.value]);
  return (
    <dialog ref={dialog} class="manual" aria-label="Manual" onClose={() => back(trail.peek().length)}>
      {page && (
        <>
          <div class="buttons">
            <button type="button" disabled={trail.value.length < 2} onClick={() => back(1)}>
              ← Back
            </button>
            <button type="button" onClick={() => openManual()}>
              Contents
            </button>
            <button type="button" onClick={() => openManual("glossary.md")}>
              Glossary
            </button>
            <button type="button" class="primary" onClick={() => dialog.current?.close()}>
              Close
            </button>
          </div>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too. */}
          <article
            ref={article}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
            tabIndex={0}
            onClick={followLink}
            dangerouslySetInnerHTML={{ __html: pages[`./${page}`] }}
          />
        </>
      )}
    </dialog>
  );
}
