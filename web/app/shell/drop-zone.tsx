import { OpenButton } from "../parts/open-button.tsx";

export function DropZone() {
  return (
    <section class="drop-zone" aria-label="Open your files">
      <h2>Drop your files here</h2>
      <p>
        A table of read counts, TPM or intensities, or one file per sample, with a sample sheet and gene sets if you
        have them. CSV, Excel, featureCounts, HTSeq, STAR, Salmon, kallisto, RSEM, GDC, MaxQuant, archives and saved
        projects all open as they are.
      </p>
      <div class="buttons">
        <OpenButton primary>Open files</OpenButton>
        <OpenButton folder>Open a folder</OpenButton>
      </div>
      <p class="help">Your files stay on this computer: the browser blocks this page's network requests.</p>
    </section>
  );
}
