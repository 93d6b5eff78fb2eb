import type { ComponentChildren } from "preact";
import { readable } from "../../report/document/numbers.ts";
import type { Listing } from "../../report/document/section.ts";
import { Card } from "./card.tsx";
import { TableDownloads } from "./downloads.tsx";
import { Said } from "./said.tsx";
import { Scroller } from "./scroller.tsx";

interface ListingCardProps {
  listing: Listing;
  wide?: boolean;
  /** Controls, above the table. */
  children?: ComponentChildren;
}

/** A short table, just as the report prints it. */
export function ListingCard({ listing: { title, caption, table }, wide, children }: ListingCardProps) {
  const kind = (values: ArrayLike<unknown>) => (typeof values[0] === "number" ? "number" : "");
  const name = title.toLowerCase().replace(/\W+/g, "-");
  return (
    <Card title={title} about={caption} wide={wide} actions={<TableDownloads name={name} build={() => table} />}>
      {children}
      <Scroller label={title}>
        <table>
          <thead>
            <tr>
              {table.map(({ name, values }) => (
                <th key={name} class={kind(values)}>
                  <Said>{name}</Said>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from(table[0].values, (_, row) => (
              <tr key={row}>
                {table.map(({ name, values }) => {
                  const cell = values[row];
                  return (
                    <td key={name} class={kind(values)}>
                      {typeof cell === "number" ? readable(cell) : cell}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </Card>
  );
}
