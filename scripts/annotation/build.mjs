// Packs gene names and gene sets into build/annotation/, in the forms that web/annotation/packs.ts describes.
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import { root, say } from "../shell.mjs";
import { genesOf, orthologues, placesByEntrez } from "./genes.mjs";
import { exported } from "./sources.mjs";

const [here, folder] = [join(root, "scripts/annotation"), join(root, "build/annotation")];

/** @param {string} name @param {object} content */
async function pack(name, content) {
  // Zopfli writes ordinary gzip, 7% smaller than zlib's best.
  const packed = await zopfli.gzipAsync(Buffer.from(JSON.stringify(content)), { numiterations: 1 });
  writeFileSync(join(folder, `${name}.txt`), Buffer.from(packed).toString("base64"));
}

/** @param {number[]} numbers */
const steps = (numbers) => numbers.map((number, i) => number - (numbers[i - 1] ?? 0));

/** @param {import("./genes.mjs").Gene[]} genes */
function geneColumns(genes) {
  /** @type {Map<string, Set<string>>} */
  const meanings = new Map();
  for (const { symbol, aliases } of genes) {
    for (const alias of aliases)
      meanings.set(alias.toUpperCase(), (meanings.get(alias.toUpperCase()) ?? new Set()).add(symbol));
  }
  const column = (/** @type {(gene: (typeof genes)[0]) => unknown[]} */ cell) =>
    genes.map((gene) => cell(gene).join(" ")).join("|");
  return {
    symbols: column(({ symbol }) => [symbol]),
    ensembl: column(({ ensembl }) => [...ensembl]),
    entrez: column(({ entrez }) => [...entrez]),
    aliases: column(({ aliases }) => [...aliases].filter((alias) => meanings.get(alias.toUpperCase())?.size === 1)),
    sharedAliases: [...meanings].filter(([, { size }]) => size > 1).map(([alias, symbols]) => [alias, [...symbols]]),
  };
}

async function packAll() {
  const [human, mouse] = [genesOf("human"), genesOf("mouse")];
  await pack("human", { ...geneColumns(human), names: human.map(({ name }) => name).join("|") });
  const ofHuman = orthologues(mouse, human);
  const ownName = (/** @type {string} */ name, /** @type {number} */ i) =>
    name === human[ofHuman[i]]?.name ? "=" : name;
  const names = mouse.map(({ name }, i) => (name.startsWith("RIKEN cDNA") ? "" : ownName(name, i)));
  await pack("mouse", { ...geneColumns(mouse), names: names.join("|"), orthologues: steps(ofHuman) });

  const places = placesByEntrez(human);
  const sets = exported("sets").map(([collection, name, description, ids]) => {
    const members = new Set(ids.split(" ").flatMap((id) => places.get(Number(id)) ?? []));
    return { collection, name, description, members: [...members].sort((a, b) => a - b) };
  });
  for (const id of new Set(sets.map(({ collection }) => collection))) {
    // All of GO would not fit in the page, and its tiniest and broadest terms say the least.
    const isKept = (/** @type {number} */ size) => id !== "go" || (size >= 15 && size <= 300);
    const own = sets.filter(({ collection, members }) => collection === id && isKept(members.length));
    await pack(id, {
      names: own.map(({ name }) => name),
      descriptions: own.map(({ description }) => (id === "hallmark" || id === "reactome" ? description : "")),
      members: own.map(({ members }) => String.fromCharCode(...steps(members))),
    });
  }
}

const stamp = join(folder, "packed");
const inputs = [join(root, "package-lock.json"), ...readdirSync(here).map((name) => join(here, name))];
if (!existsSync(stamp) || inputs.some((path) => statSync(path).mtimeMs > statSync(stamp).mtimeMs)) {
  say("packing gene names and gene sets");
  mkdirSync(folder, { recursive: true });
  await packAll();
  writeFileSync(stamp, "");
}
