/** Case matters here: Na and Null are names. */
const NO_VALUE = /^(NA|na|[Nn]\/[Aa]|N\.A\.|n\.a\.|<NA>|NULL|null|NaN|nan|NaT|\\N|#[A-Z/0]+[!?]|#N\/A|[-–—.?]*)$/;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;
const FULL_WIDTH = /[\uff01-\uff5e]+/g;

/** The same text, however it was typed or exported; undefined when the cell says that there is no value. */
export function cleanCell(cell: string): string | undefined {
  const text = cell
    .normalize('NFC')
    .replace(TERMINAL_COLOUR, '')
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/[\u200b\u200e\u200f\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[‐‑–]/g, '-')
    .trim()
    .replace(/^[“”] ?([^“”]*?) ?[“”]$/, '$1')
    // The two ways in which exports keep a spreadsheet from dropping leading zeros.
    .replace(/^="(.*)"$|^'(\d+)$/, '$1$2');
  return NO_VALUE.test(text) ? undefined : text;
}
