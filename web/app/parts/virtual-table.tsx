import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Said } from "./said.tsx";
import type { Rows } from "./use-rows.ts";
import "./virtual-table.css";

export interface VirtualTableProps {
  label: string;
  table: Rows;
  /** The row that is open. */
  current?: number;
  /** A click on a row, or Enter. */
  onOpen?(row: number): void;
  /** The arrow keys have moved to a row. */
  onMove?(row: number): void;
  onHover?(row?: number): void;
}

// As in the style sheet.
const rowHeight = 34;
const headHeight = 48;
const rowsInView = 12;
const spare = 6;

const steps: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: rowsInView,
  PageUp: -rowsInView,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

function Head({ columns, sort, sortBy }: Rows) {
  return (
    <thead>
      <tr aria-rowindex={1}>
        {columns.map((column, i) => {
          const isSorted = sort?.title === column.title;
          return (
            <th
              key={column.title}
              scope="col"
              class={column.isNumber ? "number" : ""}
              style={i > 0 ? { width: `${column.width}rem` } : {}}
              aria-sort={isSorted ? (sort.descending ? "descending" : "ascending") : undefined}
            >
              <button type="button" onClick={() => sortBy(column)}>
                <Said>{column.title}</Said>
                {isSorted && <span aria-hidden="true">{sort.descending ? "\u00a0↓" : "\u00a0↑"}</span>}
              </button>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

/** Draws only the rows in view. The rows are one stop for the Tab key, and the arrow keys move among them. */
export function VirtualTable({ label, table, current, onOpen, onMove, onHover }: VirtualTableProps) {
  const { columns, rows, sort, query } = table;
  const scroller = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);
  const [scrolled, setScrolled] = useState(0);
  const [active, setActive] = useState(0);
  const top = Math.max(0, Math.min(scrolled, rows.length - rowsInView));
  const [first, end] = [Math.max(0, top - spare), Math.min(rows.length, top + rowsInView + spare)];
  const tabStop = active >= first && active < end ? active : top;

  const reveal = (place: number) => {
    const element = scroller.current as HTMLElement;
    const lowest = (place + 1) * rowHeight + headHeight - element.clientHeight;
    element.scrollTop = Math.min(place * rowHeight, Math.max(element.scrollTop, lowest));
    setScrolled(Math.floor(element.scrollTop / rowHeight));
    setActive(place);
  };
  useLayoutEffect(() => reveal(0), [sort, query, rows.length]);
  useLayoutEffect(() => {
    const place = current === undefined ? -1 : rows.indexOf(current);
    if (place >= 0) reveal(place);
  }, [current]);
  useLayoutEffect(() => {
    if (wantsFocus.current) scroller.current?.querySelector<HTMLElement>('tbody [tabindex="0"]')?.focus();
    wantsFocus.current = false;
  });

  const move = (event: KeyboardEvent, from: number) => {
    if (!Object.hasOwn(steps, event.key)) return;
    event.preventDefault();
    const place = Math.max(0, Math.min(rows.length - 1, from + steps[event.key]));
    if (place === from) return;
    wantsFocus.current = true;
    reveal(place);
    onMove?.(rows[place]);
  };
  const gap = (count: number) => <tr style={{ height: `${count * rowHeight}px` }} />;
  const [lead, ...others] = columns;
  return (
    <div
      ref={scroller}
      class={onOpen ? "virtual-table openable" : "virtual-table"}
      onScroll={({ currentTarget }) => setScrolled(Math.floor(currentTarget.scrollTop / rowHeight))}
      onPointerLeave={() => onHover?.()}
    >
      <table
        aria-label={label}
        aria-rowcount={rows.length + 1}
        style={{ minWidth: `${columns.reduce((sum, { width }) => sum + width, 0)}rem` }}
      >
        <Head {...table} />
        <tbody>
          {first > 0 && gap(first)}
          {Array.from(rows.subarray(first, end), (row, i) => (
            <tr
              key={row}
              aria-rowindex={first + i + 2}
              aria-current={row === current ? "true" : undefined}
              onClick={() => onOpen?.(row)}
              onPointerEnter={() => onHover?.(row)}
            >
              <th scope="row" title={String(lead.value(row))}>
                {onOpen ? (
                  <button
                    type="button"
                    tabIndex={first + i === tabStop ? 0 : -1}
                    onKeyDown={(event) => move(event, first + i)}
                  >
                    {lead.cell(row)}
                  </button>
                ) : (
                  lead.cell(row)
                )}
              </th>
              {others.map(({ title, isNumber, cell }) => (
                <td key={title} class={isNumber ? "number" : ""}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
          {end < rows.length && gap(rows.length - end)}
        </tbody>
      </table>
    </div>
  );
}
