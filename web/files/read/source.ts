export type Role = "counts" | "sheet" | "gene-sets" | "signatures" | "transcript-map" | "truth" | "scores";

/** A file as the user gave it. Without a role, its kind is recognised from its content. */
export interface Source {
  /** With its folders, which may be all that tells two samples apart. */
  path: string;
  blob: Blob;
  role?: Role;
  /** Members of an archive or a workbook to pass over, as messages call them. */
  skip?: string[];
}
