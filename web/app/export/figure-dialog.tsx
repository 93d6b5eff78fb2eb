import { useEffect, useRef } from "preact/hooks";
import { type Figure, type FigureStyle, usualStyle } from "../../report/document/figure.ts";
import { showProblem } from "../state/notice.ts";
import { downloadPng, downloadSvg } from "./download.ts";

const pixelsPerMillimetre = 96 / 25.4;

/** Saves a figure with the user's own title and width. */
export function FigureDialog({ figure, onClose }: { figure: Figure; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const usual = usualStyle(figure);
  const save = async (event: SubmitEvent) => {
    const form = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    const style: FigureStyle = {
      title: String(form.get("title")).trim(),
      caption: form.has("caption") ? usual.caption : "",
      width: Math.round(Number(form.get("width")) * pixelsPerMillimetre),
    };
    try {
      await (form.get("format") === "png" ? downloadPng : downloadSvg)(figure, style);
    } catch (error) {
      showProblem("Nothing was saved", error);
    }
  };
  return (
    <dialog ref={dialog} aria-label="Save the figure" onClose={onClose}>
      <form method="dialog" class="stack" onSubmit={save}>
        <label class="control">
          Title (empty for none)
          <input type="text" name="title" autocomplete="off" defaultValue={usual.title} />
        </label>
        <label class="control">
          Width in millimetres
          <input
            type="number"
            name="width"
            required
            min={70}
            max={600}
            defaultValue={Math.round(usual.width / pixelsPerMillimetre)}
          />
        </label>
        <p class="help">A journal's column is about 85 mm wide, and its page 180.</p>
        <label class="check">
          <input type="checkbox" name="caption" defaultChecked /> With the caption
        </label>
        <div class="buttons">
          <button type="submit" class="primary" name="format" value="svg">
            Save as SVG
          </button>
          <button type="submit" name="format" value="png">
            Save as PNG
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
