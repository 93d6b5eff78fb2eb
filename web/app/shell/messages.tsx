import { Busy } from "../parts/busy.tsx";
import { notice } from "../state/notice.ts";
import { reading } from "../state/reading.ts";

function dismiss(): void {
  notice.value = undefined;
}

/** Stays in sight, wherever the page is scrolled to. */
export function Messages() {
  const shown = notice.value;
  const progress = reading.value;
  const act = (run: () => void) => () => {
    dismiss();
    run();
  };
  return (
    <div class="messages">
      {progress && <Busy label="Reading…" fraction={progress.fraction} onCancel={progress.cancel} />}
      {shown && (
        <div class={`notice ${shown.kind}`} role={shown.kind === "done" ? "status" : "alert"}>
          <div>
            <strong>{shown.title}</strong>
            {shown.text && <p>{shown.text}</p>}
          </div>
          <div class="buttons">
            {shown.actions?.map(({ label, run }) => (
              <button key={label} type="button" onClick={act(run)}>
                {label}
              </button>
            ))}
            <button type="button" onClick={dismiss}>
              Dismiss
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
