// The core's own types, generated from its bindings.
export type * from "../../../build/wasm/core.mjs";
export type { MainModule as Core } from "../../../build/wasm/core.mjs";

/** What a standard says of a gene. */
export const label = { unchanged: 0, changed: 1, outside: 2 } as const;

/** The size of a signed tier; its sign is the direction. */
export const tier = { none: 0, candidate: 1, confident: 2 } as const;

/** Whether the method at `index` is in a set of voters. */
export const hasVoter = (voters: number, index: number): boolean => ((voters >>> index) & 1) === 1;

export const countVoters = (voters: number): number => (voters === 0 ? 0 : (voters & 1) + countVoters(voters >>> 1));
