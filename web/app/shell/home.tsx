import { counted } from "../../model/wording.ts";
import type { ExampleName } from "../../settings/examples.ts";
import { type Job, jobNames } from "../../settings/view.ts";
import { saveFile } from "../export/download.ts";
import { cleanPage } from "../export/saved-page.ts";
import { LessonList } from "../lessons/lesson-list.tsx";
import { followLink } from "../state/address.ts";
import { ownData } from "../state/data.ts";
import { openExample } from "../state/examples.ts";
import { go } from "../state/settings.ts";
import { DropZone } from "./drop-zone.tsx";

export const jobQuestions: Record<Job, { question: string; needs: string }> = {
  compare: {
    question: "What changed in this patient?",
    needs: "One person's two samples, or two groups of replicates, give ranked genes and pathways.",
  },
  cohort: {
    question: "What is shared, and who responded?",
    needs: "Many patients' pairs give each patient's answer, and what they share.",
  },
  series: {
    question: "What moved when?",
    needs: "One person's three or more samples give each gene's path over time.",
  },
  outliers: {
    question: "What is unusual in this sample?",
    needs: "One sample with no partner is set against ten or more other people.",
  },
  study: {
    question: "Which method can be trusted?",
    needs: "Replicates of two conditions give reference standards, and each method's accuracy on one pair.",
  },
};

const examples: Record<Job, [ExampleName, string][]> = {
  compare: [
    ["patient", "Example patient"],
    ["proteome", "Example proteome"],
  ],
  cohort: [["cohort", "Example cohort"]],
  series: [["series", "Example series"]],
  outliers: [["outliers", "Example tumour"]],
  study: [["few-changes", "Example study"]],
};

function JobCard({ job }: { job: Job }) {
  return (
    <section class="card job">
      <h2>
        <span class="eyebrow">{jobNames[job]}</span> {jobQuestions[job].question}
      </h2>
      <p>{jobQuestions[job].needs}</p>
      <div class="buttons">
        {examples[job].map(([name, label]) => (
          <button key={name} type="button" class="tinted" onClick={() => openExample(name)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

function StillOpen() {
  const assay = ownData.value?.dataset.assay;
  if (!assay) return null;
  const goBack = () => go({ view: "data", patient: 0, lesson: 0 });
  return (
    <div class="banner">
      <span>
        Your data is still open: {counted(assay.genes.length, "gene")} in {counted(assay.samples.length, "sample")}.
      </span>
      <button type="button" class="primary" onClick={goBack}>
        Back to your data
      </button>
    </div>
  );
}

function PastedLink() {
  const open = (event: SubmitEvent) => {
    event.preventDefault();
    followLink(String(new FormData(event.currentTarget as HTMLFormElement).get("link")));
  };
  return (
    <form class="pasted-link" onSubmit={open}>
      <label>
        Were you sent a settings link?{" "}
        <input type="text" name="link" required autocomplete="off" placeholder="Paste it here" />
      </label>
      <button type="submit">Open link</button>
    </form>
  );
}

export function Home() {
  return (
    <div class="home">
      <StillOpen />
      <div class="hero">
        <div>
          <h1>Which genes changed in one patient, and how far can you trust&nbsp;it?</h1>
          <p>
            Two RNA-seq samples, such as tumour and normal, and no replicates. nof1seq ranks genes and pathways, shows
            where nine methods agree, and says plainly what one pair cannot tell you. There is nothing to install.
          </p>
        </div>
        <DropZone />
      </div>
      <div class="jobs">
        {(Object.keys(jobNames) as Job[]).map((job) => (
          <JobCard key={job} job={job} />
        ))}
      </div>
      <LessonList />
      <div class="home-foot">
        <PastedLink />
        <p>
          Want it offline, or for a colleague?{" "}
          <button type="button" onClick={() => saveFile("nof1seq.html", cleanPage())}>
            Save a clean copy
          </button>
        </p>
      </div>
    </div>
  );
}
