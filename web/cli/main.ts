#!/usr/bin/env node
import { constants } from "node:os";
import { CommanderError } from "commander";
import { isRefusal } from "../model/refusal.ts";
import { print } from "./print.ts";
import { createProgram } from "./program.ts";
import { clearProgress } from "./progress.ts";

const refused = 2;

// Leaving by `exit` lets unfinished output be cleared away.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    clearProgress();
    process.exit(128 + constants.signals[signal]);
  });
}
// Whoever reads our output may stop early, as `head` does.
process.stdout.on("error", () => process.exit());

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : refused;
  } else if (isRefusal(error) || (error instanceof Error && ("syscall" in error || error.name === "WorkerFailure"))) {
    print([`nof1seq: ${error.message}`], process.stderr);
    process.exitCode = refused;
  } else {
    throw error;
  }
}

createProgram().parseAsync().catch(report);
