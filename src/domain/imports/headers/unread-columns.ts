import { wordsOf } from '../../core/labels';
import { inWords } from '../../text/matching';
import { isDate } from '../dates/read-date';
import { ImportError } from '../import-error';
import { cleanCell } from '../tables/clean-cell';
import type { HeadedColumn, SheetRow } from '../tables/sheet';

/** By `record.field`: the dates whose absence changes a count, and words that give away a column of them. */
const TELLING_WORDS: Record<string, RegExp> = {
  'person.admissionDate': /\b((re)?adm|entry|entre|arriv|moved? ?in|intake|since|start|placement|date in$|in date)/,
  'person.dischargeDate': /\b(disch|d c\b|dc\b|moved? ?out|depart|sortie|left\b|exit|date out$|out date|end date$)/,
  'person.dateOfDeath': /death|\b(dece|died)|^(date )?expired( on| date)?$/,
  'person.hireDate': /\b(hire|start|join|embauch|commenc)/,
  'person.endDate': /\b(term|end|left\b|leaving|separat|depart|resign|fin\b)/,
  'case.resolutionDate':
    /\b(resol|recover|well\b|symptom free|symptoms? (end|stop|ceas)|end\b|last (symptom|episode)|gueri|fin\b)/,
  'treatment.endDate':
    /\b(end|stop|discont|d c\b|until|thr(u|ough)|complet|finish|last (dose|day)|fin\b|arret)|^(date )?to( date)?$/,
  'outbreak.resolvedDate': /\b(end|over\b|resol|clos|lift|terminat|fin\b|levee)/,
};

/** Dates of something else. */
const ANOTHER_MATTER = /hospital|hopital|isol|precaution|expect|plan|anticip|prevu|probation|insur|coverage/;
const ENOUGH_TO_JUDGE = 50;

function holdsDates(rows: readonly SheetRow[], column: number): boolean {
  const texts: string[] = [];
  for (const { cells } of rows) {
    const text = cleanCell(cells[column] ?? '');
    if (text !== undefined && texts.push(text) === ENOUGH_TO_JUDGE) break;
  }
  return texts.filter(isDate).length * 2 > texts.length;
}

/** A question for each missing field that an unused column seems to hold. To read it or to ignore it would be a guess. */
export function unreadColumns(
  record: string,
  missing: readonly string[],
  unused: readonly HeadedColumn[],
  rows: readonly SheetRow[],
): ImportError[] {
  return missing.flatMap((field) => {
    const telling = TELLING_WORDS[`${record}.${field}`];
    const suspect = unused.find(({ header, column }) => {
      const words = wordsOf(inWords(header));
      return telling?.test(words) && !ANOTHER_MATTER.test(words) && holdsDates(rows, column);
    });
    if (!suspect) return [];
    const doubt = `The column "${suspect.header}" may hold ${field}, which changes the counts`;
    return [new ImportError(`${doubt}. Choose it for that field, or leave the field out.`, 'map')];
  });
}
