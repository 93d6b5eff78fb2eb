import type { ComponentChildren } from "preact";
import type { Table } from "../../files/write/table.ts";
import { counted, grouped } from "../../model/wording.ts";
import { say } from "../state/data.ts";
import { Card } from "./card.tsx";
import { TableDownloads } from "./downloads.tsx";
import { Said } from "./said.tsx";
import { VirtualTable, type VirtualTableProps } from "./virtual-table.tsx";

interface TableCardProps extends Omit<VirtualTableProps, "label"> {
  title: string;
  about?: ComponentChildren;
  /** What a row is, such as "gene". */
  noun: string;
  /** The name of the file, and its content for the rows that are shown. Without them there is no download. */
  name?: string;
  build?(rows: Uint32Array): Table;
  /** Beside the search box. */
  filters?: ComponentChildren;
  /** Above the rows. */
  children?: ComponentChildren;
  footer?: ComponentChildren;
}

/** A long table that can be searched, sorted, and downloaded as it stands. */
export function TableCard({
  title,
  about,
  noun: word,
  name,
  build,
  filters,
  children,
  footer,
  ...rest
}: TableCardProps) {
  const { rows, total, query, setQuery, remark } = rest.table;
  const noun = say.value(word);
  const isWhole = rows.length === total;
  const downloads = name && build && (
    <TableDownloads name={isWhole ? name : `${name}-filtered`} build={() => build(rows)} />
  );
  return (
    <Card title={title} about={about} actions={downloads}>
      <div class="table-tools">
        <input
          type="search"
          aria-label={`Search ${noun}s`}
          placeholder={`Search ${noun}s`}
          autocomplete="off"
          spellcheck={false}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        {filters}
        <span class="help" aria-live="polite">
          {isWhole ? "" : `${grouped(rows.length)} of `}
          {counted(total, noun)}
        </span>
      </div>
      {children}
      {remark && (
        <p class="banner" role="status">
          <Said>{remark}</Said>
        </p>
      )}
      {rows.length > 0 ? (
        <VirtualTable label={title} {...rest} />
      ) : (
        <p class="no-rows">
          {remark ? `No ${noun} to show.` : `No ${noun} is left. Try a shorter search, or clear a filter.`}
        </p>
      )}
      {footer}
    </Card>
  );
}
