import ssf from 'ssf';
import { attributesOf } from './xml-elements';

const LITERAL = /"[^"]*"|\\./g;
/** A locale, or room for a character that is not shown. */
const UNSEEN = /\[\$-[\da-f]+\]|_./gi;

/** Such as 00000, 000-000 or "R"0: it adds to a whole number, and rounds and groups nothing. */
function isIdFormat(format: string): boolean {
  const [positive = ''] = format.split(';');
  const mask = positive.replace(LITERAL, '');
  return /^[0#\s-]+$/.test(mask) && (/0.*0/.test(mask) || /^["\\][\p{L}0]/u.test(positive));
}

/** The formats that pad or punctuate an ID, by the index of each cell style that has one. */
export function idFormats(stylesXml: string): Map<string, string> {
  const formats = new Map(
    attributesOf(stylesXml, 'numFmt', 'numFmts').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]),
  );
  return new Map(
    attributesOf(stylesXml, 'xf', 'cellXfs').flatMap(({ numFmtId }, index) => {
      const format = formats.get(numFmtId)?.replace(UNSEEN, '');
      return format && isIdFormat(format) ? [[String(index), format] as const] : [];
    }),
  );
}

const WHOLE_NUMBER_CELL =
  /<((?:\w+:)?)c( [^<>]*)>\s*(?:<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*)?<\1v>(\d{1,15})(?:\.0+)?<\/\1v>/g;

/** The reader gives no cell's format, so each such number is turned into the text that Excel shows before it reads. */
export function withIdsAsShown(sheetXml: string, formats: ReadonlyMap<string, string>): string {
  if (formats.size === 0) return sheetXml;
  return sheetXml.replace(WHOLE_NUMBER_CELL, (cell, prefix: string, attributes: string, digits: string) => {
    const format = formats.get(/ s=["'](\d+)/.exec(attributes)?.[1] ?? '');
    if (!format || / t=["'](?!n["'])/.test(attributes)) return cell;
    const shown = ssf.format(format, Number(digits)).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<${prefix}c${attributes.replace(/ t=["']n["']/, '')} t="str"><${prefix}v>${shown}</${prefix}v>`;
  });
}
