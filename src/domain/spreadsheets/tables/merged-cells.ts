import { hasText, type SheetRow } from './sheet';
import { attributesOf } from './xml-elements';

/** The part of the workbook that holds each sheet, by the sheet's name. */
export function sheetParts(workbookXml: string, relationsXml: string): Map<string | undefined, string> {
  const targets = new Map(attributesOf(relationsXml, 'Relationship').map(({ Id, Target }) => [Id, Target]));
  return new Map(
    attributesOf(workbookXml, 'sheet').map((sheet) => {
      const [, id] = Object.entries(sheet).find(([name]) => name.endsWith(':id')) ?? [];
      return [sheet.name, `xl/${targets.get(id)?.replace(/^\/xl\//, '')}`];
    }),
  );
}

const MERGE = /<(?:\w+:)?mergeCell ref=["']([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)/g;

/** A unit or a date that is merged down several rows shows beside each of them, but is stored only in the first. */
export function fillMergedCells(rows: readonly SheetRow[], sheetXml: string): void {
  const indexOfLine = new Map(rows.map(({ line }, index) => [line, index]));
  for (const [, letters = '', first, last] of sheetXml.matchAll(MERGE)) {
    const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
    const top = indexOfLine.get(Number(first)) ?? rows.length;
    const text = rows[top]?.cells[column] ?? '';
    for (let at = top + 1; hasText(text) && (rows[at]?.line ?? Infinity) <= Number(last); at += 1) {
      const cells = rows[at]?.cells ?? [];
      if (!hasText(cells[column] ?? '')) cells[column] = text;
    }
  }
}
