// Tables that a known tool writes, in which only some columns are samples. The next such tool is a row here.
import type { Measure } from "../../../model/assay.ts";
import type { Column } from "./layout.ts";

interface ToolMatrix {
  tool: string;
  noun?: Measure["noun"];
  /** Abundances, unless this says otherwise. */
  kind?: "counts";
  /** A heading that, with one of `ids`, marks the table as this tool's. */
  mark: RegExp;
  /** Headings, best first, in lower case and with spaces between their words. */
  ids: string[];
  symbols: string[];
  /** What the columns hold, and their headings, best first. The first group is the sample's name. */
  measures: [name: string, heading: RegExp][];
  /** A row is no real feature when its cell under such a heading is like this. */
  rejects?: [heading: RegExp, cell: RegExp][];
}

const matrices: ToolMatrix[] = [
  {
    tool: "MaxQuant",
    noun: "protein",
    mark: /^(Majority.protein.IDs|LFQ.intensity.+|Razor.+unique.peptides)$/i,
    ids: ["protein ids", "majority protein ids"],
    symbols: ["gene names"],
    measures: [
      ["LFQ intensity", /^LFQ.intensity.(.+)/i],
      ["Reporter intensity corrected", /^Reporter.intensity.corrected.(.+)/i],
      ["Intensity", /^Intensity.(.+)/i],
    ],
    rejects: [[/^(Reverse|Only.identified.by.site|(Potential.)?contaminant)$/i, /^\+$/]],
  },
  {
    tool: "DIA-NN",
    noun: "protein",
    mark: /^(Protein\.(Names|Ids)|First\.Protein\.Description)$/i,
    ids: ["protein group"],
    symbols: ["genes"],
    measures: [
      [
        "quantity",
        /^(?!Protein\.|First\.Protein|Genes$|N\.\w*\.?Sequences)(?:.*[\\/])?(.+?)(\.(raw|d|mzML|wiff|dia))*$/i,
      ],
    ],
    rejects: [[/^Protein\.Group$/i, /^(Cont_|contam_|cRAP)/i]],
  },
  {
    tool: "FragPipe",
    noun: "protein",
    mark: /^(Protein.Probability|Top.Peptide.Probability|Combined.Spectral.Count|.+MaxLFQ.Intensity)$/i,
    ids: ["protein id", "protein"],
    symbols: ["gene", "gene names"],
    measures: [
      ["MaxLFQ Intensity", /^(.+)(?<!Unique|Total) MaxLFQ Intensity$/i],
      ["Intensity", /^(.+)(?<!Unique|Total|MaxLFQ|Razor) Intensity$/i],
      ["Razor Intensity", /^(?:(.+) )?Razor Intensity$/i],
    ],
    rejects: [[/^Protein$/i, /^(contam_|rev_)/i]],
  },
  {
    tool: "StringTie",
    mark: /^(Coverage|num_exons)$/,
    ids: ["t name", "gene id"],
    symbols: ["gene name"],
    measures: [
      ["TPM", /^()TPM$/],
      ["FPKM", /^()FPKM$/],
    ],
  },
  {
    tool: "Cufflinks",
    mark: /^(gene_short_name|nearest_ref_id)$/,
    ids: ["tracking id"],
    symbols: ["gene short name"],
    measures: [["FPKM", /^(?:(.+)_)?FPKM$/]],
  },
  {
    tool: "CLC",
    kind: "counts",
    mark: /(Unique|Total) (gene|exon) reads$|Expression values?$/i,
    ids: ["name", "feature id", "gene name"],
    symbols: [],
    measures: [
      ["Total exon reads", /^(?:(.+?)(?: \(GE\))? - )?Total exon reads$/i],
      ["Total gene reads", /^(?:(.+?)(?: \(GE\))? - )?Total (?:gene reads|counts)$/i],
      ["Unique gene reads", /^(?:(.+?)(?: \(GE\))? - )?Unique (?:gene|exon) reads$/i],
    ],
  },
  {
    tool: "miRDeep2",
    kind: "counts",
    mark: /^precursor$/,
    ids: ["mirna"],
    symbols: [],
    measures: [["unnormalised", /^(?!read_count$|total$|.*\(norm\)$)(.+)/]],
  },
  {
    tool: "tximport",
    kind: "counts",
    mark: /^(abundance|length)\..|^countsFromAbundance$/,
    ids: ["", "gene", "gene id"],
    symbols: [],
    measures: [["counts", /^counts\.(.+)/]],
  },
];

export interface FoundMatrix extends Pick<ToolMatrix, "tool" | "noun" | "kind"> {
  id: Column;
  symbol?: Column;
  /** Headed by the samples' own names. */
  samples: Column[];
  measure: string;
  rejects: { index: number; cell: RegExp }[];
}

export function findMatrix(columns: Column[]): FoundMatrix | undefined {
  const headed = (names: string[]) =>
    names
      .flatMap((name) => columns.filter(({ heading }) => heading.toLowerCase().replace(/[._]/g, " ") === name))
      .at(0);
  for (const { tool, noun, kind, mark, ids, symbols, measures, rejects = [] } of matrices) {
    const id = columns.some(({ heading }) => mark.test(heading)) && headed(ids);
    if (!id) continue;
    for (const [measure, pattern] of measures) {
      const samples = columns.flatMap((column) => {
        const match = column.content !== "text" && pattern.exec(column.heading);
        return match ? { ...column, heading: match[1] ?? "" } : [];
      });
      if (samples.length === 0) continue;
      const marks = rejects.flatMap(([heading, cell]) =>
        columns.filter((one) => heading.test(one.heading)).map(({ index }) => ({ index, cell })),
      );
      return { tool, noun, kind, id, symbol: headed(symbols), samples, measure, rejects: marks };
    }
  }
  return undefined;
}
