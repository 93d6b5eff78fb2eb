/** What columns are usually called. Headings are compared as keys: lower case, letters and digits alone. */
export const headingKey = (heading: string): string =>
  heading.toLowerCase().replace(/[^a-z\d\xc0-\u1fff\u3040-\ud7ff]+/g, "");

function oneOf(...patterns: string[]): (heading: string) => boolean {
  const whole = new RegExp(`^(${patterns.join("|")})$`);
  // SDRF wraps each heading, as in Characteristics[individual].
  return (heading) =>
    heading.length < 100 && whole.test(headingKey(heading.replace(/^(Characteristics|Comment) ?\[(.*)\]$/i, "$2")));
}

export const isSymbolHeading = oneOf(
  "(external|associated|official|approved|hgnc|hugo|mgi)?(gene)?symbols?|(external|associated)?genenames?|hgnc",
);

export const isIdHeading = oneOf(
  "(ensembl|ens|entrez|ncbi|refseq)?(genes?|transcripts?|tx|features?|mirna|target|tracking|probe)(stable)?(ids?)?(version)?",
  "(ensembl|entrez|refseq|ensg)(ids?)?|ids?|idref|identifier|locus(tag|id)?|orf|rownames|txname",
  "(majority)?proteins?(ids?|groups?|accessions?)?|uniprot(accession)?|metabolites?(id|name)?|compounds?(id|name)?|biochemical",
);

/** A heading that may stand over the genes, and so marks its row as the header. */
export const namesGenes = (heading: string): boolean =>
  isIdHeading(heading) || isSymbolHeading(heading) || /^(names?|hybridizationref)$/.test(headingKey(heading));

/** Facts about a gene, and sums over samples, which may be numbers but are not samples. */
export const isAnnotationHeading = oneOf(
  "(gene|transcript|tx|exon|exonic|cds|feature|eff|effective|union|merged|mean|median)?(length|len|width|size)(bp|kb)?",
  "(gene|transcript|tx|chrom|chr)?(start|end|stop)(pos|position)?(bp)?|position|strand|band|basepairs",
  "(gene)?(chr|chrom|chromosome)(name|scaffoldname)?|seq(names?|id)|contig|scaffold|(percent|percentage)?(gene)?gc(content|percent)?",
  "(gene|transcript)?(description|desc|biotype|type|version)|product|annotation|notes?|comments?|remarks?|aliases|synonyms?",
  "(hgnc|mgi|tax|omim|go|kegg|uniprot)ids?|ecnumber|(n|nb|nbr|nr|no|num|number)?(of)?(exons|introns|transcripts|isoforms)|(exon|intron)(count|number|num)s?|coverage|isopct|unnamed0|index|row(number)?",
  ".*entrez.*|copies|transcriptcount|cytoband|transcriptlengthincludingutrsandcds",
  "(row|grand)?(total|sum|mean|average|avg|median|sd|stdev|variance)s?(counts?|reads)?|max|min",
);

/** How an archive or a facility keeps its books, which is never what an experiment compares. */
export const isHousekeeping = oneOf(
  "datastore.*|assaytype|consent|instrument.*|platform.*|library(layout|selection|source|strategy|type|prep|kit)|(release|create|load|submission|update|lastupdate)date",
  "bytes|bases|spots|avgspotlen|sizemb|version|centername|bio(project|samplemodel)|srastudy|experiment|organism|.*(protocol|termsource|termaccession).*",
  "file(id|name|type|size)|data(category|type|format)|projectid|preservationmethod|materialtype|contact.*|channelcount|molecule.*|taxid.*",
);

export const isResultHeading = oneOf(
  "log2?(foldchange|fc|ratio)|foldchange|lfc(se)?|basemean[ab]?|logcpm|aveexpr|p(val|value)|padj(ust|usted)?|adjp(val|value)?",
  "fdr|q(val|value)",
);

/** The column of counts in one sample's file, by the tool that wrote it. */
export const toolOfColumn = new Map(
  Object.entries({ numreads: "Salmon", estcounts: "kallisto", expectedcount: "RSEM", unstranded: "STAR" }),
);

export const isCountHeading = oneOf("(raw|read|expected|est|estimated|num|htseq|gene)?(counts?|reads)|values?|x|v2");

/** The normalised unit that a heading or a file's name mentions, if any. */
export function unitIn(text: string): string | undefined {
  if (!/pm|pkm|tmm|vst|log|voom|zscore|norm|million|scaled|intensit|lfq|ibaq|npx|_sums/i.test(text)) return undefined;
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  if (/scaled.?tpm|(un|non|not).?normali/.test(words)) return undefined;
  if (/\(norm\)$|^norm[._]/.test(words)) return "normalised";
  const unit =
    /(?<![a-z])(vst|rlog|log2|logcpm|voom|zscore|npx)(?![a-z\d])/.exec(words) ??
    /(?<![a-z])(tpm|fpkm|rpkm|cpm|rpm|tmm)s?(?![a-z\d])/.exec(words);
  if (unit) return unit[1].toUpperCase();
  if (/intensit(y|ies)|(?<![a-z])(lfq|i ?baq)(?![a-z])/.test(words)) return "intensity";
  // recount's files of base coverage.
  if (/(gene|exon)_sums/.test(words)) return "coverage";
  return /normali[sz]ed|per.million|scaled.estimate|(?<![a-z])norm.?counts/.test(words) ? "normalised" : undefined;
}

export const isSampleHeading = oneOf(
  "(sample|library|run|file|bam|column)s?(id|name|label|accession|title)?s?|label|barcode|geoaccession",
);

/** Best first. */
export const conditionHeadings = [
  oneOf("conditions?|cond|condicion|bedingung"),
  oneOf("factorvalue(?!individual|subject|donor|patient).+"),
  oneOf("(sample|experimental|treatment)?groups?|gruppe|groupe|grupo"),
  oneOf("treatment|sampletype|tissuetype"),
  oneOf("phenotype|genotype|disease(state|status)?|diagnosis|class"),
];
export const isConditionHeading = (heading: string): boolean => conditionHeadings.some((test) => test(heading));

/** Best first. */
export const subjectHeadings = [
  oneOf("pair(ing)?(id)?"),
  oneOf("(subject|patient|donor|individual|participant|person)s?(id|name|no|number)?|case(submitter)?id"),
  oneOf("cellline|animal(id)?|mouse(id)?"),
];
export const isSubjectHeading = (heading: string): boolean => subjectHeadings.some((test) => test(heading));

export const isTranscriptHeading = oneOf("(ensembl)?(transcript|tx|isoform|target)(stable)?(id|name)?(version)?");
export const isFdrHeading = oneOf("fdr|padj(ust|usted)?|adjp(val|value)?|q(val|value)?");
export const isFoldHeading = oneOf("(true)?(log2?(foldchange|fc)|lfc)");
