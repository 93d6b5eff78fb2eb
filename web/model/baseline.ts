const usual = new RegExp(
  `^(${[
    "normal|norm|healthy|benign|adjacent|adj|nat|non(tumou?r|cancer|malignant|lesional)(al|ous)?|unaffected",
    "(si|sh|sg|neg)?(control|ctrl|ctl|ctr|cntrl|con|nc|scr|scrambled?)s?|wt|wildtype|parental|reference|ref",
    "(un|non|not|no)(treated|treatment|trt|stim|stimulated|infected|induced|exposed)|untr|mock|sham|naive|normoxia",
    "vehicle|veh|dmso|pbs|saline|placebo|baseline|before|pre(treatment)?|kontrolle|controle|temoin",
  ].join("|")})\\d*$`,
);
const timeZero = /^((t|d|day|week|wk|time|h)0+|0+(h|hr|hrs|d|min))$/;

/** Words that mean the baseline only beside their opposite. */
const opposites = new Map(Object.entries({ n: "t", nt: "tp", no: "yes", false: "true" }));

/** Abbreviations that also begin other words, as in pre-eclampsia, and so have to stand for the whole label. */
const weak = /^(pre|con|ref|nc|nat|adj|norm)\d*$/;
/** Words that change nothing of what a label means. */
const neutral =
  /^(tissues?|samples?|cells?|groups?|donors?|patients?|subjects?|biopsy|solid|matched|paired|op|operative|surgery|therapy|treat|tx|rx|dose|chemo|exercise|vaccination|infection|[a-z]|.*\d.*)$/;

const flags = [
  ["true", "false"],
  ["yes", "no"],
  ["y", "n"],
  ["t", "f"],
  ["1", "0"],
];

/** A yes/no column means what its heading says: under is_normal, yes is the baseline. */
function flaggedBaseline(conditions: readonly string[], heading: string): string | undefined {
  const lower = conditions.map((condition) => condition.toLowerCase());
  const pair = flags.find((words) => conditions.length === 2 && words.every((word) => lower.includes(word)));
  if (!pair) return undefined;
  const words = wordsOf(heading.replace(/([a-z])([A-Z])/g, "$1 $2"));
  if (words.some((word) => usual.test(word))) return conditions[lower.indexOf(pair[0])];
  // Under a heading that says nothing, 0 and 1 may number two groups.
  const isQuestion =
    pair[0].length > 1 || words.some((word) => /^(is|has|treated|tumou?r|disease|case|cancer)$/.test(word));
  return isQuestion ? conditions[lower.indexOf(pair[1])] : "";
}

function wordsOf(label: string): string[] {
  const plain = label.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const joined = plain
    .replace(/(?<![a-z])(non|not|no|un|wild)[\s_.-]+(?=[a-z])/g, "$1")
    .replace(/(?<![a-z])(day|week|time)[\s_.-]+(?=\d)/g, "$1");
  return joined.split(/[^a-z0-9]+/).filter(Boolean);
}

/** The one condition that the usual words mark as the baseline, or "" when none or several are marked. */
export function recogniseBaseline(conditions: readonly string[], heading = ""): string {
  const flagged = flaggedBaseline(conditions, heading);
  if (flagged !== undefined) return flagged;
  const words = conditions.map(wordsOf);
  // In WT_mock against WT_treated, WT says nothing.
  const shared = new Set(words[0]?.filter((word) => words.every((other) => other.includes(word))));
  const telling = words.map((list) => list.filter((word) => !shared.has(word)));
  const letters = telling.map((list) => list.flatMap((word) => word.split(/\d+/)));
  const isOther = (word: string) => !usual.test(word) && !neutral.test(word);
  // "Normal lung" is normal, but "normal-tension glaucoma" and "poor control" are not.
  const isFragment = (word: string, i: number) => {
    const joined = new RegExp(`(?:^|[ _])${word}-([a-z]+) |\\b(poor|good|loss of|no) ${word}`).exec(
      conditions[i].toLowerCase(),
    );
    const prefixed = /\bpre-([a-z]+)/.exec(conditions[i].toLowerCase());
    if (word === "pre" && prefixed && isOther(prefixed[1])) return !words.flat().includes("post");
    return weak.test(word) ? telling[i].some(isOther) : joined !== null && isOther(joined[1] ?? joined[2]);
  };
  const isMarked = (i: number) =>
    telling[i].some((word) => (usual.test(word) && !isFragment(word, i)) || timeZero.test(word)) ||
    (conditions.length === 2 && letters[i].some((word) => letters[1 - i].includes(opposites.get(word) ?? " ")));
  const marked = conditions.filter((_, i) => isMarked(i));
  if (conditions.length < 2) return "";
  if (marked.length === 1) return marked[0];
  // Of WT_mock, WT_treated, KO_mock and KO_treated, the first is marked twice.
  const wholly = conditions.filter((_, i) => telling[i].length > 1 && telling[i].every((word) => usual.test(word)));
  return wholly.length === 1 && conditions.length > 2 ? wholly[0] : "";
}
