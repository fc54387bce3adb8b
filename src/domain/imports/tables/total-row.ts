import { hasText, type SheetRow } from './sheet';

const LABEL = /^[^,]*\b(sub|sous)?tota(ls?|ux)\b[^,]*$|^(count|sum|somme|nombre|number)(:| of\b| de\b|$)|^n ?= ?\d+$/i;
/** A count or a share, but no serial date and no ID of five digits or more. */
const FIGURE =
  /^((\d{1,4}|\d{1,3}[, ]\d{3})([.,]\d+)? ?%?( \([\d.,% ]+\))?( (r[eé]sidents?|cases?|cas|staff|rows?|records?|doses?))?|[-–—])?$/i;

/** "Total" or the like comes first, and only figures follow. A resident called Total has more than that. */
export function isTotalRow({ cells }: SheetRow): boolean {
  const at = cells.findIndex(hasText);
  return (
    LABEL.test(cells[at]?.trim().slice(0, 100) ?? '') && cells.slice(at + 1).every((cell) => FIGURE.test(cell.trim()))
  );
}
