import { useRef } from "preact/hooks";
import { openManual } from "../manual/manual.tsx";
import { linkToShare } from "../state/address.ts";
import { dataset, lastChange, ownData } from "../state/data.ts";
import { notice } from "../state/notice.ts";
import { hasUnsavedWork, saveAsPage, saveProject } from "../state/saving.ts";
import { go, settings, view } from "../state/settings.ts";
import { switchTheme } from "./theme.ts";

async function copyLink(): Promise<void> {
  const link = linkToShare();
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const holds = settings.peek().example
    ? `It reproduces this example${lastChange.peek() ? ", without your edits" : ""}`
    : "It holds the settings and none of your data";
  const use = link.startsWith("#") ? "; paste it on the start screen of any copy of this page" : "";
  notice.value = { kind: "done", title: `${copied ? "Link copied" : "Copy this link"}. ${holds}${use}.`, text: link };
}

function Save() {
  const dialog = useRef<HTMLDialogElement>(null);
  const isExample = Boolean(settings.value.example);
  const choose = (save: () => Promise<void>) => () => {
    dialog.current?.close();
    void save();
  };
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Save{hasUnsavedWork.value && !isExample && <i class="unsaved" role="img" aria-label="(unsaved work)" />}
      </button>
      <dialog ref={dialog} aria-labelledby="save-title">
        <h2 id="save-title">{isExample ? "Save this example" : "Save your work"}</h2>
        {isExample && ownData.value && (
          <p>Your own data is no part of it. To save that, go back to the start screen.</p>
        )}
        <p class="banner warning">
          Both files contain the data: every count, sample name and gene set. Share them only with people who may see
          it.
        </p>
        <div class="choice">
          <button type="button" class="primary" onClick={choose(saveProject)}>
            Save project
          </button>
          <p>
            One file with the data, sample assignments, gene sets and settings. Open it here to get the same results.
          </p>
        </div>
        <div class="choice">
          <button type="button" onClick={choose(saveAsPage)}>
            Save as a page
          </button>
          <p>
            A working copy of this page with the project inside, for a class or a colleague. It opens with a double
            click.
          </p>
        </div>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </dialog>
    </>
  );
}

export function Header() {
  return (
    <header class="masthead">
      <button
        type="button"
        class="brand"
        aria-label="nof1seq: start screen"
        onClick={() => go({ view: "home", patient: 0, lesson: 0, step: 1 })}
      >
        nof1seq
      </button>
      <div class="buttons">
        {dataset.value && <Save />}
        {view.value.view === "home" && (
          <button type="button" onClick={() => openManual()}>
            Manual
          </button>
        )}
        <button type="button" onClick={copyLink}>
          Copy link
        </button>
        <button type="button" class="icon" aria-label="Switch between light and dark" onClick={switchTheme}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" stroke-width="1.5" />
            <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
          </svg>
        </button>
      </div>
    </header>
  );
}
