import type { ComponentChildren } from "preact";
import { say } from "../state/data.ts";

/** Rewords the plain text among its children. Anything inside an element, such as a name, stays as it is. */
export function Said({ children }: { children: ComponentChildren }) {
  return <>{[children].flat().map((child) => (typeof child === "string" ? say.value(child) : child))}</>;
}
