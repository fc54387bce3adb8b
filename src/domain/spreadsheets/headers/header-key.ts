import { fold } from '../../text/matching';

/** Headers that differ only in case, accents, punctuation, small words or the place of "date" have one key. */
export const headerKey = (header: string): string =>
  fold(header.replace(/\b[dl]['’]/gi, ''))
    .replace(/#|\bn°|\b(number|numero|num|nbr)\b/g, 'no')
    .replace(/[\s_.](of|de|du|des|la)(?=[\s_.])/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^date(.+)/, '$1date');

const HINT =
  /yy|aa|hh:mm|\b(?:m ?\/ ?f|f ?\/ ?[mh]|h ?\/ ?f|[yo] ?\/ ?n|yes ?\/ ?no|oui ?\/ ?non|d ?\/ ?m|m ?\/ ?d)\b/i;
const REMARK = /last, first|nom, pr|optional|required|facultatif|obligatoire|if (?:known|applicable|any)/i;
const BARE_HINT = /(?<![\p{L}/-])(?:[dmyja]{1,4}(?:[/.-][dmyja]{1,4}){2}|hh:mm|y\/n|o\/n|yes\/no|oui\/non)\s*$/iu;

/** "Birth date (dd/mm/yyyy)" is a birth date, but "Name (next of kin)" is not the name. */
export const withoutHint = (header: string): string =>
  header
    .replace(/[([][^()[\]]*[)\]]/g, (aside) => (HINT.test(aside) || REMARK.test(aside) ? '' : aside))
    .replace(BARE_HINT, '');

/** Says only how to fill in the column above it. */
export const isHint = (cell: string): boolean => cell.trim() !== '' && headerKey(withoutHint(cell)) === '';

/** No header has an ID, a count or a date for its name. */
export const looksLikeData = (cells: readonly string[]): boolean =>
  cells.some((cell) => /^\s*(?:\d{3,}(?:\.\d+)?\s*$|\d+[-/.]\w+[-/.]\d)/.test(cell));
