/** Allows the inline scripts with these SHA-256 hashes, and no request of any kind. A report has no script at all. */
export function securityPolicy(scriptHashes: string[] = []): string {
  const hashes = scriptHashes.map((hash) => `'sha256-${hash}'`).join(" ");
  return [
    "default-src 'none'",
    ...(hashes ? [`script-src ${hashes} 'wasm-unsafe-eval'`, "worker-src blob:"] : []),
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "form-action 'none'",
    "base-uri 'none'",
  ].join("; ");
}
