// Null pairs with known changes thinned into them.
import { drawsFrom, someChanges, thinnedIn } from "./faults.ts";

/** Each gives a patient's changes, from the two that patients may follow and the patient's place. */
export const scenarios = {
  null: ([shared]) => shared.map(() => 0),
  shared: ([shared]) => shared,
  "non-responders": ([shared], place) => shared.map((change) => (place % 3 === 2 ? 0 : change)),
  patchy: ([shared], _, draw) => {
    const own = someChanges(shared.length, draw, 0.01);
    return shared.map((change, gene) => own[gene] || (draw.uniform() < 0.6 ? change : 0));
  },
  "two subtypes": (both, place) => both[place % 2],
};

/** `people` holds two or more samples of each, between which nothing has changed. Gives columns by name, and the truth. */
export function spikedCohort(people, size, scenario, seed) {
  const draw = drawsFrom(seed);
  const both = [0, 1].map(() => someChanges(people[0][0].length, draw));
  const patients = draw
    .shuffled(people)
    .slice(0, size)
    .map((samples, place) => {
      const strength = Math.exp(0.3 * draw.normal());
      const changes = scenarios[scenario](both, place, draw).map(
        (change) => change && change * strength * Math.exp(0.25 * draw.normal()),
      );
      return { changes, counts: thinnedIn(draw.shuffled(samples), changes, draw) };
    });
  const columns = patients.flatMap(({ counts }, i) =>
    ["before", "after"].map((side, j) => [`P${i + 1}_${side}`, counts[j]]),
  );
  return { columns: Object.fromEntries(columns), truth: patients.map(({ changes }) => changes) };
}

/** The calls that rest on the cohort's help, against the truth. Recall is of all confident calls. */
export function helpedCalls(patients, truth) {
  const sums = { calls: 0, right: 0, found: 0, changed: 0, mostUnchanged: 0 };
  for (const [i, { tiers, helped, changes }] of patients.entries()) {
    const before = sums.calls;
    truth[i].forEach((change, gene) => {
      const isRight = Math.abs(tiers[gene]) === 2 && tiers[gene] * change > 0;
      sums.calls += helped[gene] ?? 0;
      sums.right += helped[gene] && isRight ? 1 : 0;
      if (change !== 0 && changes.mean[gene] >= 5) {
        sums.changed++;
        sums.found += isRight;
      }
    });
    if (truth[i].every((change) => change === 0))
      sums.mostUnchanged = Math.max(sums.mostUnchanged, sums.calls - before);
  }
  return sums;
}

/** Each patient's whole result, in order. */
export async function patientsOf(engine, dataset, settings) {
  const patients = [];
  const onSubject = (result, position) => {
    patients[position] = result;
  };
  return { patients, cohort: await engine.cohort(dataset, { methods: ["adaptive"], ...settings }, { onSubject }) };
}
