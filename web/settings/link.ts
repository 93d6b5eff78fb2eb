import { Refusal } from "../model/refusal.ts";
import { quoted } from "../model/wording.ts";
import { type Codec, parse, toText } from "./field.ts";
import format1 from "./format-1.json";
import format2 from "./format-2.json";
import { abbreviate, checkSettings, type Defaults, entriesOf, spellOut, withSetting } from "./resolve.ts";
import type { Settings } from "./schema.ts";
import { defaultView, type View, viewFields } from "./view.ts";

export interface Link {
  settings: Settings;
  view: View;
}

/**
 * What each format means by a setting that a link leaves out. These are frozen, so that a link keeps its meaning when
 * a release changes a default.
 */
const formats = { 1: format1, 2: format2 } as Record<string, Defaults & { view: View }>;
const currentFormat = 2;

const alwaysWritten = ["job", "view", "preset", "seed"];
const longestLink = 200_000;

/** The fragment, without its `#`. */
export function writeLink({ settings, view }: Link): string {
  const format = formats[currentFormat];
  const implied = new Map([...entriesOf(format.view as object), ...entriesOf(format.settings)]);
  const entries = [
    ...entriesOf({ ...defaultView, ...view } as object),
    ...entriesOf(abbreviate(spellOut(settings), format)),
  ];
  const written = entries.filter(([name, text]) => alwaysWritten.includes(name) || implied.get(name) !== text);
  const place = (name: string) => (name in viewFields ? 0 : 1) + name;
  written.sort(([a], [b]) => (place(a) < place(b) ? -1 : 1));
  // The version comes last, so that a link cut short in an email is known to be damaged.
  return [...written, ["v", toText(currentFormat)]].map((entry) => entry.join("=")).join("&");
}

/** Takes a fragment with or without an address before it. */
export function readLink(link: string): Link {
  if (link.length > longestLink) throw new Refusal("This link is too long to be one of ours.");
  const entries = [
    ...new URLSearchParams(
      link
        .slice(link.indexOf("#") + 1)
        .trim()
        .replaceAll("+", "%2B"),
    ),
  ];
  const version = entries.find(([name]) => name === "v")?.[1] ?? "";
  if (!Object.hasOwn(formats, version)) {
    throw new Refusal(
      /^\d+$/.test(version) && Number(version) > currentFormat
        ? `This link was made by a newer nof1seq (format ${version}). Open it with the latest release.`
        : "This link is damaged or cut short: it should end in a format version, such as v=2.",
    );
  }
  const format = formats[version];
  const view = { ...defaultView, ...format.view };
  let settings = format.settings;
  const seen = new Set<string>();
  try {
    for (const [name, text] of entries) {
      if (seen.has(name)) throw new Refusal(`${quoted(name)} is given twice.`);
      seen.add(name);
      if (Object.hasOwn(viewFields, name)) {
        Object.assign(view, { [name]: parse(viewFields[name as keyof View] as Codec<unknown>, text, name) });
      } else if (name !== "v") {
        settings = withSetting(settings, name, text);
      }
    }
    return { settings: checkSettings(abbreviate(spellOut(settings, format))), view };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`This link cannot be used. ${error.message}`) : error;
  }
}

/** Set when the build is to be published. A link never follows a `file:` path, which would tell of the sender's disk. */
export const publicAddress: string = import.meta.env.VITE_PUBLIC_ADDRESS ?? "";

export const shareableLink = (link: Link, address = publicAddress): string => `${address}#${writeLink(link)}`;
