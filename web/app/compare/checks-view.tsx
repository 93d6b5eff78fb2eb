import type { Checks } from "../../engine/checks.ts";
import type { Conditions } from "../../engine/groups.ts";
export function ChecksView(_: { checks: Checks; conditions: Conditions }) {
  return null;
}
