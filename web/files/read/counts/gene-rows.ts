import { checkLimit, limits } from "../../../model/limits.ts";
import { detached } from "../text/cells.ts";

/** Gathers rows by id into one column per sample. */
export class GeneRows {
  columns: Float64Array[];
  count = 0;
  /** How many rows each repeated id has. */
  readonly repeated = new Map<string, number>();
  private genes: string[];
  private readonly symbols: string[] = [];
  /** Absent for as long as the ids follow an earlier file's, whose list is then shared and not built again. */
  private rows: Map<string, number> | undefined;
  private readonly name: string;

  constructor(name: string, samples: number, expectedRows: number, earlierGenes: string[] = []) {
    this.name = name;
    this.genes = earlierGenes;
    const most = Math.min(limits.genes.most, Math.ceil(limits.cells.most / samples));
    const room = Math.min(most, earlierGenes.length || expectedRows);
    this.columns = Array.from({ length: samples }, () => new Float64Array(room));
  }

  /** Whether this id is the one that the earlier file had next. */
  expects(id: string): boolean {
    return !this.rows && this.genes[this.count] === id;
  }

  /** Returns the gene's row, or -1 for a repeat that was not summed. */
  add(id: string, symbol: string, values: Float64Array, sumRepeats: boolean): number {
    const { columns } = this;
    if (!this.expects(id)) {
      if (!this.rows) {
        this.genes = this.genes.slice(0, this.count);
        this.rows = new Map(this.genes.map((gene, row) => [gene, row]));
      }
      const row = this.rows.get(id);
      if (row !== undefined) {
        this.repeated.set(this.genes[row], (this.repeated.get(this.genes[row]) ?? 1) + 1);
        if (!sumRepeats) return -1;
        for (let i = 0; i < columns.length; i++) columns[i][row] += values[i];
        return row;
      }
      checkLimit("genes", this.genes.push(detached(id)), this.name);
      this.rows.set(this.genes[this.count], this.count);
    }
    const row = this.count++;
    if (row === columns[0].length) this.resize(Math.ceil(row * (row * columns.length < 1e7 ? 2 : 1.25)));
    for (let i = 0; i < columns.length; i++) columns[i][row] = values[i];
    if (symbol || this.symbols.length) {
      while (this.symbols.length < row) this.symbols.push("");
      this.symbols.push(/^(NA|#?N\/A|NaN|null|None|[-–—.?_]+)$/.test(symbol) ? "" : detached(symbol));
    }
    return row;
  }

  /** One column at a time, so that the table is never held twice. */
  private resize(length: number): void {
    for (const [i, column] of this.columns.entries()) {
      this.columns[i] = new Float64Array(length);
      this.columns[i].set(column.subarray(0, length));
    }
  }

  finish(): { genes: string[]; symbols?: string[]; counts: Float64Array[] } {
    // Trimming a little spare room would leave a whole table's worth of garbage, which an idle worker holds on to.
    if (this.columns[0].length > 1.25 * this.count) this.resize(this.count);
    const counts = this.columns.map((column) => column.subarray(0, this.count));
    const genes = this.genes.length === this.count ? this.genes : this.genes.slice(0, this.count);
    return { genes, ...(this.symbols.length > 0 && { symbols: this.symbols }), counts };
  }
}
