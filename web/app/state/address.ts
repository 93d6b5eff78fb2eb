import { computed, effect } from "@preact/signals";
import { publicAddress, readLink, shareableLink, writeLink } from "../../settings/link.ts";
import { defaultSettings } from "../../settings/schema.ts";
import { defaultView } from "../../settings/view.ts";
import { showProblem } from "./notice.ts";
import { follow, settings, view } from "./settings.ts";

export const fragment = computed(() => writeLink({ settings: settings.value, view: view.value }));

/** A link for other people. From a file on disk it is the fragment alone, which the page can also be given. */
export function linkToShare(): string {
  const served = location.protocol.startsWith("http") ? location.origin + location.pathname : "";
  return shareableLink({ settings: settings.value, view: view.value }, publicAddress || served);
}

export function followLink(link: string): void {
  try {
    follow(link.replace("#", "") ? readLink(link) : { settings: defaultSettings, view: defaultView });
  } catch (error) {
    showProblem("The link was not opened, and nothing was changed", error);
  }
}

/** A setting that is being dragged or typed makes one step of history, not hundreds. */
const settleMilliseconds = 250;

function changedNames(from: string, to: string): string {
  const [before, after] = [new URLSearchParams(from), new URLSearchParams(to)];
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return String(names.filter((name) => before.get(name) !== after.get(name)).sort());
}

/** Keeps the address and the page in step, both ways. */
export function syncAddress(): void {
  const show = (how: "pushState" | "replaceState") => history[how](null, "", `#${fragment.peek()}`);
  const read = () => {
    followLink(location.hash);
    show("replaceState");
  };
  if (location.hash) read();
  else show("replaceState");
  addEventListener("popstate", read);

  let last = { time: 0, view: view.peek(), fragment: fragment.peek(), moved: "" };
  effect(() => {
    const before = last;
    const moved = changedNames(before.fragment, fragment.value);
    last = { time: performance.now(), view: view.peek(), fragment: fragment.value, moved };
    if (`#${fragment.value}` === location.hash) return;
    const isSameMove =
      last.view === before.view && moved === before.moved && last.time - before.time < settleMilliseconds;
    if (!isSameMove) return show("pushState");
    // Browsers limit how often the address may change.
    const timer = setTimeout(() => show("replaceState"), settleMilliseconds);
    return () => clearTimeout(timer);
  });
}
