import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{engine,files,charts,report,cli,browsers}/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
