/** What the user has written and chosen for the reports. It names genes and patients, so it never goes in a link. */
export interface Composition {
  /** As typed or picked: ids, symbols or aliases. */
  genes: string[];
  /** One for each report that has words of its own, so that no patient's comment appears in another's. */
  covers: Cover[];
}

export interface Cover {
  /** "" for the report on all the samples. */
  subject: string;
  title: string;
  comment: string;
}

export const noComposition: Composition = { genes: [], covers: [] };

export const coverFor = ({ covers }: Composition, subject = ""): Cover =>
  covers.find((cover) => cover.subject === subject) ?? { subject, title: "", comment: "" };

export const withCover = (composition: Composition, cover: Cover): Composition => ({
  ...composition,
  covers: [...composition.covers.filter(({ subject }) => subject !== cover.subject), cover],
});
