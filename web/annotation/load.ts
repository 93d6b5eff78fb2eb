import type { Packs } from "./packs.ts";

const loaders: Record<keyof Packs, () => Promise<{ default: string }>> = {
  human: () => import("../../build/annotation/human.txt?raw"),
  mouse: () => import("../../build/annotation/mouse.txt?raw"),
  hallmark: () => import("../../build/annotation/hallmark.txt?raw"),
  reactome: () => import("../../build/annotation/reactome.txt?raw"),
  go: () => import("../../build/annotation/go.txt?raw"),
  "cell-types": () => import("../../build/annotation/cell-types.txt?raw"),
};

/** Kept out of the workers' own code, so that they start as quickly as without it. */
export async function loadPacks(names: (keyof Packs)[]): Promise<Packs> {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, (await loaders[name]()).default])));
}
