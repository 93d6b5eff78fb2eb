/** The rows of the table in the card of this title, by heading, without the commas in numbers. */
export const listing = (page, title) =>
  page
    .getByRole("region", { name: title, exact: true })
    .locator("table")
    .evaluate((table) => {
      const [head, ...rows] = [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
      return rows.map((row) =>
        Object.fromEntries(head.map((name, i) => [name, row[i].replace(/(\d),(\d{3})/g, "$1$2")])),
      );
    });
