import type { CohortResult } from "../../engine/cohort/cohort.ts";
import { hasNote } from "../../engine/steps/record.ts";
import { counted } from "../../model/wording.ts";
import { checksSection } from "../document/check-figures.ts";
import { directionWords, geneName, intervalOf, tableOf } from "../document/columns.ts";
import { geneValuesFigure } from "../document/gene-values.ts";
import type { Section } from "../document/section.ts";
import { signatureSections } from "../document/signature-figures.ts";
import { geneTierMeanings, meaningsText, pathwayTierMeanings, tierLabel } from "../document/tier-words.ts";
import {
  type CohortLevel,
  geneLevel,
  leadingPrivateGenes,
  mapRows,
  pathwayLevels,
  privateFigure,
  privateMeaning,
  recurrenceFigure,
  responseFigure,
} from "./figures.ts";
import { groupDirection, groupOrder, patientCounts, privateGenes, tallyWords } from "./tables.ts";
import { groupsMeaning, sharedMeaning } from "./text.ts";

function recurrenceSection(result: CohortResult, level: CohortLevel): Section {
  const { noun, name, recurrence, order } = level;
  const meanings = (noun === "gene" ? geneTierMeanings : pathwayTierMeanings)(result.record);
  const { shared } = recurrence;
  const listing = {
    title: `The ${noun}s most surely shared`,
    caption: `${sharedMeaning} ${meaningsText(meanings)}`,
    table: tableOf([...order.subarray(0, mapRows)], {
      [noun === "gene" ? "Gene" : "Pathway"]: name,
      Patients: (row) => tallyWords(result, recurrence, row),
      "Change (log2)": (row) => shared.log2fc[row],
      "95% interval": (row) => intervalOf(shared.lower[row], shared.upper[row]),
      FDR: (row) => shared.fdr[row],
      ...(meanings.confident && {
        "Confident in": (row: number) => recurrence.confidentHigher[row] + recurrence.confidentLower[row],
      }),
    }),
  };
  const plots = noun === "gene" ? Array.from(order.subarray(0, 2), (gene) => geneValuesFigure(result, gene)) : [];
  return {
    title: `Shared ${noun}s${level.collection ? `: ${level.collection.name}` : ""}`,
    parts: [recurrenceFigure(result, level), listing, ...plots],
  };
}

function groupsSection(result: CohortResult, groups: NonNullable<CohortResult["groups"]>): Section {
  const { log2fc, lower, upper, fdr } = groups.test;
  const table = tableOf([...groupOrder(groups).subarray(0, mapRows)], {
    Gene: (gene) => geneName(result, gene),
    "Its change is": (gene) => groupDirection(groups, gene),
    "Difference (log2)": (gene) => log2fc[gene],
    "95% interval": (gene) => intervalOf(lower[gene], upper[gene]),
    FDR: (gene) => fdr[gene],
  });
  return {
    title: "Groups",
    parts: [{ title: "The genes whose change differs most surely", caption: groupsMeaning(groups), table }],
  };
}

function privateSection(result: CohortResult, order: Uint32Array): Section {
  const { subjects, recurrence } = result;
  const owner = (gene: number) => subjects[recurrence.privateTo[gene]];
  const direction = directionWords(result.conditions);
  const shown = leadingPrivateGenes(result, order, Math.max(60, subjects.length));
  const listing = {
    title: "Each patient's largest private changes",
    caption: `${privateMeaning} Listed here: ${shown.length} of ${counted(order.length, "private change")}.`,
    table: tableOf(shown, {
      Patient: (gene) => owner(gene).name,
      Gene: (gene) => geneName(result, gene),
      Tier: (gene) => tierLabel(owner(gene).genes.tiers[gene]),
      Direction: (gene) => direction(owner(gene).genes.tiers[gene]),
      "Change (log2)": (gene) => owner(gene).genes.change[gene],
      "Cohort's median": (gene) => recurrence.medianChange[gene],
    }),
  };
  return { title: "Private changes", parts: [privateFigure(result, order), listing] };
}

function patientsSection(result: CohortResult): Section {
  const { subjects, conditions } = result;
  const table = tableOf([...subjects.keys()], {
    Patient: (i) => subjects[i].name,
    [`Sample of ${conditions.baseline}`]: (i) => subjects[i].baselineSample,
    [`Sample of ${conditions.case}`]: (i) => subjects[i].caseSample,
    ...Object.fromEntries(patientCounts(result).map(({ title, counts }) => [title, (i: number) => counts[i]])),
  });
  const caption = hasNote(result.record, "helped")
    ? '"By the cohort" counts the confident genes that rest on the other patients\' help.'
    : "Each pair is analysed on its own.";
  const response = responseFigure(result);
  return {
    title: "Patients",
    parts: [...(response ? [response] : []), { title: "Genes in each tier", caption, table }],
  };
}

export function cohortSections(result: CohortResult): Section[] {
  const owned = privateGenes(result);
  return [
    recurrenceSection(result, geneLevel(result)),
    ...signatureSections(result),
    ...pathwayLevels(result).map((level) => recurrenceSection(result, level)),
    ...(result.groups ? [groupsSection(result, result.groups)] : []),
    ...(owned.length > 0 ? [privateSection(result, owned)] : []),
    patientsSection(result),
    checksSection(result),
  ];
}
