import { hasText, type SheetRow } from './sheet';

const LABEL = /^[^,]*\b(sub|sous)?tota(ls?|ux)\b[^,]*$|^(count|sum|somme|nombre|number)(:| of\b| de\b|$)|^n ?= ?\d+$/i;
const BARE_LABEL = /^(grand |sub-?)?totals?:?$/i;
/** A count or a share, but no serial date or long ID. After a bare "Total" any number is a sum. */
const FIGURE =
  /^((\d{1,4}|\d{1,3}[, ]\d{3})([.,]\d+)? ?%?( \([\d.,% ]+\))?( (r[eé]sidents?|cases?|cas|staff|rows?|records?|doses?))?|[-–—])?$/i;

/** "Total" or the like comes first, and only figures follow. A resident called Total has more than that. */
export function isTotalRow({ cells }: SheetRow): boolean {
  const at = cells.findIndex(hasText);
  const label = cells[at]?.trim().slice(0, 100) ?? '';
  const isFigure = (cell: string): boolean => FIGURE.test(cell) || (BARE_LABEL.test(label) && /^[\d ,.]+$/.test(cell));
  return LABEL.test(label) && cells.slice(at + 1).every((cell) => isFigure(cell.trim()));
}
