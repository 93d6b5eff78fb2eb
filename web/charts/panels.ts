import * as Plot from "@observablehq/plot";
import { methodName } from "../settings/methods.ts";
import { methodColour } from "./colours.ts";
import { type LegendEntry, shortened, textWidth } from "./frame.ts";

export const methodLegend = (methods: string[], shape?: LegendEntry["shape"]): LegendEntry[] =>
  methods.map((id) => ({ label: shortened(methodName(id), 28), colour: methodColour(id), shape }));

/** An axis of a share or an area, from 0 to 1. */
export const unitAxis = (label: string) => ({
  label,
  labelAnchor: "center" as const,
  labelArrow: "none" as const,
  domain: [0, 1],
  ticks: 5,
});

export interface PanelTitle {
  title: string;
  note?: string;
}

const panelGap = 40;
const titleRoom = 44;

/** Lays panels out in even rows across `room` pixels, none narrower than `narrowest` unless it stands alone. */
export function layOutPanels(titles: PanelTitle[], room: number, narrowest: number) {
  const fitting = Math.max(1, Math.floor((room + panelGap) / (narrowest + panelGap)));
  const rows = Math.ceil(titles.length / fitting);
  const columns = Math.ceil(titles.length / rows);
  const width = (room + panelGap) / columns - panelGap;
  const facets = {
    fx: ({ panel }: { panel: number }) => panel % columns,
    fy: ({ panel }: { panel: number }) => Math.floor(panel / columns),
  };
  const placed = titles.map((title, panel) => ({ ...title, panel }));
  const write = (part: keyof PanelTitle, dy: number, style: Plot.TextOptions) =>
    Plot.text(placed, {
      ...facets,
      ...style,
      text: (panel: PanelTitle) => shortened(panel[part] ?? "", Math.floor((width + panelGap) / textWidth("x", 12))),
      frameAnchor: "top-left",
      dy,
    });
  const hasNotes = titles.some(({ note }) => note);
  return {
    width,
    /** The `fx` and `fy` channels of data that have a `panel`. */
    facets,
    titleMarks: [
      Plot.frame({ strokeOpacity: 0.25 }),
      write("title", hasNotes ? -34 : -20, { fontWeight: "bold" }),
      write("note", -18, { fontSize: 12 }),
    ],
    /** What Plot needs to give each panel this height. */
    sized: (height: number) => ({
      height: rows * (height + titleRoom + 8) + 36,
      marginTop: titleRoom,
      fx: { axis: null, paddingInner: panelGap / (width + panelGap), paddingOuter: 0 },
      fy: { axis: null, paddingInner: rows === 1 ? 0 : (titleRoom + 8) / (height + titleRoom + 8), paddingOuter: 0 },
    }),
  };
}
