/** A small seeded generator of whole numbers below a bound. */
export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % Math.max(1, bound);
  };
}

const tokens = [
  ...'\t\n\r,; "#|.-=&%/\0',
  ..."NA 0 -1 1e999 1,046 1.046 0.5 9007199254740993 \ufeff é null [] {} __proto__ constructor".split(" "),
  ..."gene sample condition pair set Length Total N_unmapped NumReads unstranded count fdr log2fc tx .bam".split(" "),
].map((token) => Buffer.from(token));

/** A copy with a few bytes, cells or lines changed, removed, repeated or moved. */
export function mutate(original, random) {
  let bytes = Buffer.from(original);
  for (let changes = 1 + random(5); changes > 0; changes--) {
    const at = random(bytes.length + 1);
    const end = Math.min(bytes.length, at + 1 + random(random(4) ? 6 : 80));
    const from = random(bytes.length);
    const token = tokens[random(tokens.length)];
    const repeated = (piece) => Buffer.concat(Array(2 + random(random(20) ? 4 : 3000)).fill(piece));
    const cellEnd =
      at +
      Math.max(
        0,
        bytes.subarray(at).findIndex((byte) => "\t\n,;".includes(String.fromCharCode(byte))),
      );
    const [middle, resume] = [
      () => [Buffer.of(random(256)), at + 1],
      () => [token, at],
      () => [token, cellEnd],
      () => [repeated(token), at],
      () => [repeated(bytes.subarray(at, end)), end],
      () => [bytes.subarray(from, from + random(40)), at],
      () => [Buffer.of(), end],
      () => [Buffer.of(), random(4) ? cellEnd : bytes.length],
    ][random(8)]();
    bytes = Buffer.concat([bytes.subarray(0, at), middle, bytes.subarray(resume)]);
  }
  return bytes;
}

/** Runs one seeded case. A result or a refusal passes; any other error is thrown. */
export async function tryCase({ seeds, read }, number) {
  const random = randomFrom(number);
  const bytes = mutate(seeds[random(seeds.length)], random);
  try {
    await read(bytes);
    return "read";
  } catch (error) {
    if (error?.name === "Refusal") return "refused";
    throw new Error(`Case ${number} failed on ${JSON.stringify(bytes.toString("latin1", 0, 600))}`, { cause: error });
  }
}
