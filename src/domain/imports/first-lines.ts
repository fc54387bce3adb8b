/** Finds the rows of a file that repeat a key. */
export class FirstLines {
  private readonly lines = new Map<string, number>();

  /** The first line that had this key, unless it is this one. */
  before(line: number, ...key: unknown[]): number | undefined {
    const text = JSON.stringify(key);
    const first = this.lines.get(text) ?? line;
    this.lines.set(text, first);
    return first === line ? undefined : first;
  }
}
