export type Role = "counts" | "sheet" | "gene-sets" | "signatures" | "transcript-map" | "truth" | "scores";

/** As much of a Blob as the reader uses. */
export interface Contents {
  size: number;
  slice(from: number, to: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export const bytesIn = async (contents: Contents, from = 0, to = contents.size): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await contents.slice(from, to).arrayBuffer());

/** A file as the user gave it. Without a role, its kind is recognised from its content. */
export interface Source {
  /** With its folders, which may be all that tells two samples apart. */
  path: string;
  blob: Contents;
  role?: Role;
  /** Members of an archive or a workbook to pass over, as messages call them. */
  skip?: string[];
}
