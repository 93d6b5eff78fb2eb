import { signal } from "@preact/signals";
import { isRefusal } from "../../model/refusal.ts";

export interface Notice {
  kind: "problem" | "question" | "done";
  title: string;
  text?: string;
  actions?: { label: string; run(): void }[];
}

/** The one message at the top of the page. */
export const notice = signal<Notice | undefined>();

const isCancellation = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return isRefusal(error) ? message : `Something went wrong: ${message}`;
}

export function showProblem(title: string, error: unknown): void {
  if (!isCancellation(error)) notice.value = { kind: "problem", title, text: messageOf(error) };
}
