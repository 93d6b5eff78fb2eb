import { filesUnder, nof1seq } from "./cli.ts";

/** The text of a simulation's files, by name. */
export function simulatedFiles(folder, flags) {
  const { status, stderr } = nof1seq(["simulate", ...flags.split(" "), "--out", folder]);
  if (status !== 0) throw new Error(stderr);
  return filesUnder(folder);
}
