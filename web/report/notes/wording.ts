/** A sentence for every code of a kind of note. */
export type Wording<Note extends { code: string }, Context extends unknown[] = []> = {
  [Code in Note["code"]]: (note: Note & { code: Code }, ...context: Context) => string;
};

export function worded<Note extends { code: string }, Context extends unknown[]>(
  wording: Wording<Note, Context>,
  note: Note,
  ...context: Context
): string {
  return wording[note.code as Note["code"]](note, ...context);
}
