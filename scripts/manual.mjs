// Turns the manual's Markdown into HTML as the page is built, with its pictures inside.
import { readFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { root } from "./shell.mjs";

/** @param {string} path */
export function manualPage(path) {
  const name = relative(join(root, "docs"), path).replaceAll("\\", "/");
  const marked = new Marked(gfmHeadingId({ prefix: "manual-" }), {
    renderer: {
      // The page goes nowhere else, so a link out of the manual stays as its words.
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const place = href.startsWith("#") ? name + href : posix.join(posix.dirname(name), href);
        return /^\w[\w/-]*\.md(#|$)/.test(place) ? `<a href="#" data-place="${place}">${words}</a>` : words;
      },
      image: ({ href, text }) =>
        `<img alt="${text}" src="data:image/webp;base64,${readFileSync(join(dirname(path), href), "base64")}">`,
    },
  });
  const html = marked.parse(readFileSync(path, "utf8"), { async: false });
  return html.replaceAll(/<(table|pre)>/g, '<$1 tabindex="0">');
}

/** @returns {import("vite").Plugin} */
export const manual = () => ({
  name: "manual",
  load: (id) => (id.endsWith(".md") ? `export default ${JSON.stringify(manualPage(id))};` : undefined),
});
