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
const opposites = new Map(Object.entries({ n: "t", no: "yes", false: "true" }));

function wordsOf(label: string): string[] {
  const plain = label.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const joined = plain
    .replace(/(?<![a-z])(non|not|no|un|wild)[\s_.-]+(?=[a-z])/g, "$1")
    .replace(/(?<![a-z])(day|week|time)[\s_.-]+(?=\d)/g, "$1");
  return joined.split(/[^a-z0-9]+/).filter(Boolean);
}

/** The one condition that the usual words mark as the baseline, or "" when none or several are marked. */
export function recogniseBaseline(conditions: readonly string[]): string {
  const words = conditions.map(wordsOf);
  // In WT_mock against WT_treated, WT says nothing.
  const shared = new Set(words[0]?.filter((word) => words.every((other) => other.includes(word))));
  const telling = words.map((list) => list.filter((word) => !shared.has(word)));
  const letters = telling.map((list) => list.flatMap((word) => word.split(/\d+/)));
  const isMarked = (i: number) =>
    telling[i].some((word) => usual.test(word) || timeZero.test(word)) ||
    (conditions.length === 2 && letters[i].some((word) => letters[1 - i].includes(opposites.get(word) ?? " ")));
  const marked = conditions.filter((_, i) => isMarked(i));
  if (conditions.length < 2) return "";
  if (marked.length === 1) return marked[0];
  // Of WT_mock, WT_treated, KO_mock and KO_treated, the first is marked twice.
  const wholly = conditions.filter((_, i) => telling[i].length > 1 && telling[i].every((word) => usual.test(word)));
  return wholly.length === 1 && conditions.length > 2 ? wholly[0] : "";
}
