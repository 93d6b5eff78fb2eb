import { useEffect, useErrorBoundary } from "preact/hooks";
import { credits } from "../../annotation/collections.ts";
import { version } from "../../report/run-record.ts";
import { Manual } from "../manual/manual.tsx";
import { Empty } from "../parts/card.tsx";
import { messageOf } from "../state/notice.ts";
import { go, view } from "../state/settings.ts";
import { isDraggingFiles } from "./dropping.ts";
import { Header } from "./header.tsx";
import { Home } from "./home.tsx";
import { Messages } from "./messages.tsx";
import { Workspace } from "./workspace.tsx";

/** A fault in one view must not take the open data with it. */
function Content() {
  const [error, recover] = useErrorBoundary();
  const { view: tab, patient } = view.value;
  useEffect(() => void scrollTo(0, 0), [tab, patient]);
  if (!error) return tab === "home" ? <Home /> : <Workspace />;
  const goBack = () => {
    go({ view: "data" });
    recover();
  };
  return (
    <Empty title="This view could not be drawn">
      <p role="alert">{messageOf(error)} Your data is still open, and can be saved.</p>
      <button type="button" class="primary" onClick={goBack}>
        Back to the samples
      </button>
    </Empty>
  );
}

function DropHint() {
  return isDraggingFiles.value ? <div class="drop-hint">Drop to open. Nothing leaves this computer.</div> : null;
}

export function App() {
  return (
    <>
      <Header />
      <main>
        <Messages />
        <Content />
      </main>
      <footer>
        nof1seq {version} · Free software under the MIT licence · Works offline and stores nothing in the browser
        <details class="fold">
          <summary>Credits</summary>
          <p>{credits}</p>
        </details>
      </footer>
      <Manual />
      <DropHint />
    </>
  );
}
