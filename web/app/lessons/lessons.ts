import { type Link, readLink } from "../../settings/link.ts";

interface Step {
  /** The example, settings and tab, as in a link. */
  link: string;
  look: string;
  attempt: string;
}

interface Lesson {
  title: string;
  about: string;
  steps: Step[];
}

const patient = "job=compare&example=patient";
const cohort = "job=cohort&example=cohort";
const few = "job=study&example=few-changes&material=isogenic";
const many = "job=study&example=many-changes&material=isogenic";

export const lessons: Lesson[] = [
  {
    title: "What noise looks like",
    about: "Two samples differ even when nothing has changed.",
    steps: [
      {
        link: `${patient}&view=genes&changed=0`,
        look: "In this simulated patient no gene truly changed. The two samples still differ in almost every gene, most of all where counts are low. That scatter, in the MA plot below the table, is noise, and no gene is confident.",
        attempt: "Look at the first genes in the table. They seem striking, and all are chance.",
      },
      {
        link: `${patient}&view=agreement&changed=0`,
        look: "Nothing changed, so every call here is false. Some methods make none. DEGseq makes thousands, because it allows only for the chance of sampling reads.",
        attempt: "Find the methods that call nothing.",
      },
      {
        link: `${patient}&view=genes`,
        look: "Now one gene in ten truly changes. The largest changes stand clear of the scatter, while most small ones are still lost in it. The plots mark which calls are true, and which changes were missed.",
        attempt: "Above the plots, mark DEGseq's calls. Then draw another pair.",
      },
    ],
  },
  {
    title: "Why methods disagree on one pair",
    about: "One pair cannot measure noise, so each method assumes it.",
    steps: [
      {
        link: `${patient}&view=agreement`,
        look: "Nine methods saw the same two samples, and their calls run from none to thousands. Without replicates each must assume how large the noise is, and each assumes something else.",
        attempt: "In the table, note edgeR's calls and its false calls. Then go on.",
      },
      {
        link: `${patient}&view=agreement&material=isogenic`,
        look: "The counts are the same, but edgeR is now told that they come from a cell culture, which varies less than this pair does. Its calls more than double, and most of the new ones are false. The assumption moved, not the data.",
        attempt: "Go back and forth. DEGseq, which ignores this setting, stays where it was.",
      },
    ],
  },
  {
    title: "Building a reference standard",
    about: "From five methods that disagree to one list to judge by.",
    steps: [
      {
        link: `${few}&view=standards`,
        look: "With replicates, each method's calls could serve as the truth, but they differ. DEGseq calls several times as many genes as the others, so its row of the heat map is faint.",
        attempt: "Set Measure to Overlap: DEGseq's list holds nearly all of the others'.",
      },
      {
        link: `${few}&view=standards&vote=intersection`,
        look: "A vote combines the lists. The intersection is small and safe, the union takes in every method's mistakes, and the majority lies between.",
        attempt: "Change the vote, and watch the size of the chosen standard.",
      },
      {
        link: `${few}&view=search`,
        look: "Methods hardly agree on small fold changes, at the top of the grid, and agree well on large ones. referenceNof1 drops small changes and faint genes until what is left, taken as a whole, reaches the target. The chart under the grid shows each try.",
        attempt: "Raise the target to 0.9, and fewer genes are kept.",
      },
      {
        link: `${few}&view=search&search=learned`,
        look: "The self-learning search tries every threshold, not only the grid's. Its curve, below the grid, shows the price of more agreement: fewer genes.",
        attempt: "Click a point on that curve.",
      },
    ],
  },
  {
    title: "Why a method must not judge itself",
    about: "A method shares its mistakes with its own standard.",
    steps: [
      {
        link: `${few}&view=curves&standard=degseq&self-judging=yes`,
        look: "DEGseq on replicates made this standard, and DEGseq on one pair, the dashed curve, is allowed to face it. It has the largest areas of all the methods.",
        attempt: "Find DEGseq in the table under the curves.",
      },
      {
        link: `${few}&view=curves&standard=truth&self-judging=yes`,
        look: "These data are simulated, so the truth is known. Against it DEGseq is among the worst, and most of its calls are false. Its own standard had made the same mistakes.",
        attempt: "At the foot of the page, compare DEGseq's solid bar with its faint ones.",
      },
      {
        link: `${few}&view=curves&standard=vote`,
        look: "The fair way needs no truth: each method faces a vote of the others. That shows DEGseq's low precision just as the truth did.",
        attempt: "Set Standard to DEGseq on replicates. DEGseq itself is now left out.",
      },
    ],
  },
  {
    title: "Precision–recall against ROC",
    about: "When few genes change, an ROC curve can hide many false calls.",
    steps: [
      {
        link: `${many}&view=curves&standard=truth`,
        look: "Half of these genes truly change. Guessing would have a precision of 0.5, the dashed line, and the two charts tell much the same story.",
        attempt: "Note that DEGseq's two areas, in the table, are alike.",
      },
      {
        link: `${few}&view=curves&standard=truth`,
        look: "Now only 8% change, and chance on the left falls to 0.08. On the ROC chart DEGseq's dot still looks fair; the precision–recall chart shows that most of its calls are false.",
        attempt: "Compare the mixture model's two areas.",
      },
      {
        link: `${few}&view=curves&standard=truth&changed=0.02`,
        look: "At 2% the ROC areas stay high, while the precision–recall areas fall. A small share of many unchanged genes outnumbers the few true ones, so judge by precision and recall when changes are rare.",
        attempt: "Move the cut, and watch each dot slide along its curve.",
      },
    ],
  },
  {
    title: "What a cohort adds",
    about: "Other patients show which modest changes to believe.",
    steps: [
      {
        link: `${cohort}&view=genes&patient=1&alone=yes`,
        look: "One of twelve patients, judged alone. The plots below show that most true changes are missed: one pair cannot tell them from noise.",
        attempt: "Note the true and false calls, above the plots.",
      },
      {
        link: `${cohort}&view=genes&patient=1`,
        look: "The same two samples, with the help of the other eleven patients. They suggest which genes to look at, and this patient's own counts must agree. The true calls more than double, and under one call in ten is false.",
        attempt: "In the Basis column, find the genes that rest on the cohort.",
      },
      {
        link: `${cohort}&view=genes`,
        look: "A paired test of all twelve finds more changed genes than any one patient shows. The heat map follows the surest of them through the patients, nearly all of whom have each one.",
        attempt: "Click a column of the heat map to open that patient.",
      },
      {
        link: `${cohort}&view=private`,
        look: "A cohort also shows what is one patient's own. Each of these genes changed greatly in one person, and plainly not in the others. A test of the whole group passes over most of them.",
        attempt: "Search for one of them under Genes, and see its false discovery rate.",
      },
    ],
  },
  {
    title: "When a sample is bad",
    about: "A faulty library or a wrong label looks like biology.",
    steps: [
      {
        link: `${patient}&view=checks&changed=0&fault=background`,
        look: "No gene truly changed, but the tumour's library has stray reads in every gene, as genomic DNA gives. It detects more genes than its partner, and the checks name the fault.",
        attempt: "Compare the two bars of genes detected.",
      },
      {
        link: `${patient}&view=genes&changed=0&fault=background`,
        look: "Genes with few reads all seem higher, so the left of the MA plot bends upwards. There are many hundreds of candidates, and all are false. The confident tier allows for the fault, and stays empty.",
        attempt: "Above the plots, mark the candidates.",
      },
      {
        link: `${patient}&view=agreement&changed=0&fault=duplicates`,
        look: "Again nothing changed. This library was made from too little RNA, so faint genes are either missed or counted many times over. Most methods now make hundreds of false calls, but the adaptive method makes none.",
        attempt: "Read the column of false calls, then open Sample checks.",
      },
      {
        link: `${cohort}&view=checks&fault=swapped`,
        look: "Here the first patient's two labels were swapped. One pair alone could never show it, since every change would just point the other way. Among the others it stands out, and the checks name it.",
        attempt: "Under Genes, find this patient's response. It is below zero.",
      },
    ],
  },
];

/** Both count from 1. */
export const lessonLink = (lesson: number, step: number, seed = 1): Link =>
  readLink(`${lessons[lesson - 1].steps[step - 1].link}&lesson=${lesson}&step=${step}&seed=${seed}&v=2`);
