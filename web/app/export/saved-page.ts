import { blockId, fromBlock } from "../../files/project/file.ts";
import { Refusal } from "../../model/refusal.ts";

const mostBytes = 200e6;

// Both are taken before anything is drawn. The block is no script, so the page's security policy still holds.
const block = document.getElementById(blockId) as HTMLTemplateElement | null;
block?.remove();
const asLoaded = `<!doctype html>\n${document.documentElement.outerHTML}`;

const tooLarge = () =>
  new Refusal("The data is past the limit of 200 MB in a saved page. Save a project file instead.");

/** The project inside this page, if it is a saved one. */
export function embeddedProject(): Uint8Array | undefined {
  const text = block?.content.textContent;
  if (!text) return undefined;
  if (text.length > mostBytes) throw tooLarge();
  return fromBlock(text);
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** The app alone, whatever has been opened in it or saved inside it. */
export const cleanPage = (): Blob => new Blob([asLoaded], { type: "text/html" });

/** A working copy of the app with the project inside. */
export async function pageHolding(project: Blob): Promise<Blob> {
  if ((project.size * 4) / 3 + asLoaded.length > mostBytes) throw tooLarge();
  const end = asLoaded.lastIndexOf("</body>");
  const parts = [
    asLoaded.slice(0, end),
    `<template id="${blockId}">`,
    await base64Of(project),
    "</template>",
    asLoaded.slice(end),
  ];
  return new Blob(parts, { type: "text/html" });
}
