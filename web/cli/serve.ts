import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { number, parse } from "../settings/field.ts";
import type { Flags } from "./flags.ts";
import { print } from "./print.ts";

const usualPort = 4173;

/** Serves the page, and nothing else, to this computer alone. */
export async function serve(flags: Flags): Promise<void> {
  const page = readFileSync(createRequire(import.meta.url).resolve("#page"));
  const server = createServer(({ method, url = "" }, response) => {
    const isPage = (method === "GET" || method === "HEAD") && /^\/(index\.html)?(\?|$)/.test(url);
    response.writeHead(isPage ? 200 : 404, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
    response.end(isPage ? page : "");
  });
  const listen = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  if (flags.port) await listen(parse(number({ min: 0, max: 65_535, whole: true }), flags.port, "--port"));
  else await listen(usualPort).catch(() => listen(0));
  print([`nof1seq is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`, "Press Ctrl-C to stop."]);
}
