/** Input or a request that cannot be used as it is. The message names the cause, and what to do about it. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** Goes by name, because an error loses its class on the way out of a worker. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "Refusal";
}
