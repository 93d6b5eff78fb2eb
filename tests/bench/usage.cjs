// Loaded ahead of a measured program, to report what all its threads used.
process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));
