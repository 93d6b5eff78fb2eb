/** Names that are safe as files or folders on any system, and distinct even where letter case is ignored. */
export function safeNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain = name
      .replace(/[^\p{L}\p{N}_+-]+/gu, "_")
      .slice(0, 60)
      .replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, "$1_");
    let unique = plain;
    for (let n = 2; taken.has(unique.toLowerCase()); n++) unique = `${plain}-${n}`;
    taken.add(unique.toLowerCase());
    return unique;
  });
}
