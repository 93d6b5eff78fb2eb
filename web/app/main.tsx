import { render } from "preact";
import { embeddedProject } from "./export/saved-page.ts";
import { App } from "./shell/app.tsx";
import { acceptDrops } from "./shell/dropping.ts";
import { syncAddress } from "./state/address.ts";
import { simulateExamples } from "./state/examples.ts";
import { runJobs } from "./state/job.ts";
import { showProblem } from "./state/notice.ts";
import { openProject } from "./state/opening.ts";
import { warnBeforeClosing } from "./state/saving.ts";
import { engine } from "./state/workers.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/home.css";
import "./styles/samples.css";

async function start(): Promise<void> {
  engine.warmUp();
  try {
    const project = embeddedProject();
    if (project) await openProject(project);
  } catch (error) {
    showProblem("The project saved in this page could not be opened", error);
  }
  syncAddress();
  simulateExamples();
  runJobs();
  acceptDrops();
  warnBeforeClosing();
  render(<App />, document.getElementById("app") as HTMLElement);
}

void start();
