import { wordsOf } from '../core/labels';
import { isDate } from '../spreadsheets/dates/read-date';
import { withoutHint } from '../spreadsheets/headers/header-key';
import type { Row } from '../spreadsheets/row';
import { cleanCell } from '../spreadsheets/tables/clean-cell';
import type { HeadedColumn, SheetRow } from '../spreadsheets/tables/sheet';
import { inUsualOrder, symptomCalled } from './symptom-names';
import { checkTickColumns, episodesIn, feverIn, markIn, tickReader, type TickReader } from './ticks';

export interface SymptomColumn extends HeadedColumn {
  /** Absent for "Other symptoms", whose cells name them. */
  name?: string;
}

const HEADING = /^\s*sympt[oô]me?s?\s*[:_-]\s*/i;
const COUNT = /#|\b(episodes?|number|no of|times|nombre|nb|fois)\b/i;
const FILLER =
  /\b(no of|y n|yes no|o n|oui non|new|or worsening|worsening|or increased|date|onset|of|de|episodes?|depisodes|number|times|nombre|nb|fois)\b/g;
const THRESHOLD = /[<>≥≤].*|[°º]\s?[cf]?/gi;
const OTHERS = /^(other|autres?)( (signs and )?symptome?s?)?( (please )?specify| precise[rz])?$/;
/** Asked beside the symptoms, and answered with the same ticks. */
const NO_SYMPTOM =
  /hospi|hopital|vaccin|immuni|death|died|dece|specimen|sample|swab|test|result|isol|precaution|treat|antibio|antivir|prophyl|resol|recover|comment|note|notif|asympt|date|time|duration|\b(none|no|er|ed|lab)\b/;

/** As in "Fever (≥38 °C)", "Symptom: Cough" and "Vomiting, # of episodes". */
export function symptomInHeader(header: string): string | undefined {
  const text = header.replace(HEADING, '');
  const bare = text.replace(/[([][^()[\]]*[)\]]/g, (aside) =>
    NO_SYMPTOM.test(wordsOf(aside).replace(FILLER, '')) ? aside : '',
  );
  const plain = (each: string): string => wordsOf(wordsOf(each.replace(THRESHOLD, '')).replace(FILLER, ''));
  return symptomCalled(wordsOf(text)) ?? symptomCalled(wordsOf(bare)) ?? symptomCalled(plain(withoutHint(bare)));
}

/**
 * Among the columns that no field reads. One with a name of its own counts if it holds ticks, and stands under the
 * heading "Symptoms", between two symptoms, or is among the home's `ownWords`.
 */
export function findSymptomColumns(
  unused: readonly HeadedColumn[],
  rows: readonly SheetRow[],
  ownWords: ReadonlySet<string>,
): SymptomColumn[] {
  const names = new Map(unused.map(({ header, column }) => [column, symptomInHeader(header)]));
  const known = [...names].flatMap(([column, name]) => (name ? [column] : []));
  function holdsTicks(column: number): boolean {
    const marks = new Set(rows.map(({ cells }) => markIn(cells[column])));
    const isTicked = tickReader(marks);
    return [...marks].some((mark) => isTicked(mark));
  }
  const standsAmongThem = ({ header, column }: HeadedColumn): boolean =>
    HEADING.test(header) || (column >= (known[0] ?? Infinity) && column <= (known.at(-1) ?? -1));
  checkTickColumns(unused.filter(standsAmongThem).length);

  return unused.flatMap(({ header, column }): SymptomColumn[] => {
    const name = names.get(column);
    if (name) return [{ column, header, name }];
    const bare = withoutHint(header.replace(HEADING, ''));
    const own = wordsOf(bare);
    const isAmongThem = standsAmongThem({ header, column });
    if (OTHERS.test(own)) return isAmongThem || /sympt/.test(own) || names.get(column - 1) ? [{ column, header }] : [];
    if (!ownWords.has(own) && (!isAmongThem || NO_SYMPTOM.test(own) || !holdsTicks(column))) return [];
    return [{ column, header, name: bare.replace(/[\s;,]+/g, ' ').trim() }];
  });
}

const ENOUGH_TO_JUDGE = 50;

/** The headers of those that hold only ticks, and so may be symptoms that no list names. */
export function tickedAmong(unread: readonly HeadedColumn[], rows: readonly SheetRow[]): string[] {
  return unread.flatMap(({ header, column }) => {
    const marks = [...new Set(rows.slice(0, ENOUGH_TO_JUDGE).map(({ cells }) => markIn(cells[column])))];
    const ticks = marks.map(tickReader(new Set(marks)));
    const isTicked = ticks.includes(true) && !ticks.includes(undefined) && !marks.some(isDate);
    return isTicked && !NO_SYMPTOM.test(wordsOf(header)) ? header : [];
  });
}

/** Fewer episodes than the McGeer definitions ask for are symptoms of their own. */
function byEpisodes(name: string, episodes: number): string[] {
  if (episodes === 0) return [];
  if (name === 'Vomiting' && episodes < 2) return ['Vomited once'];
  return [name === 'Diarrhea' && episodes < 3 ? 'One or two loose stools' : name];
}

const listedIn = (text = ''): string[] =>
  text.split(text.includes(';') ? ';' : ',').flatMap((each) => each.trim() || []);

function symptomsIn(mark: string, { header, name }: SymptomColumn, isTicked: TickReader): string[] | undefined {
  const ticked = isTicked(mark);
  if (name === undefined) return ticked === undefined ? listedIn(cleanCell(mark)) : ticked ? ['Other'] : [];
  const episodes = episodesIn(mark, COUNT.test(header));
  if (episodes !== undefined) return byEpisodes(name, episodes);
  const has = ticked ?? (name === 'Fever' ? feverIn(mark) : undefined);
  return has === undefined ? undefined : has ? [name] : [];
}

/** Gives a function that adds what one row's columns tick to its `symptoms`. `meant` applies the user's own word on a mark. */
export function symptomReader(
  columns: readonly SymptomColumn[],
  rows: readonly SheetRow[],
  meant: (mark: string) => string,
): (cells: readonly string[], row: Row) => void {
  const marks = new Set<string>();
  for (const { column, name } of columns) if (name) for (const { cells } of rows) marks.add(markIn(cells[column]));
  const isTicked = tickReader(marks);
  return (cells, { values, problems }) => {
    const ticked = columns.flatMap((each) => {
      const mark = markIn(cells[each.column]);
      const found = symptomsIn(meant(mark), each, isTicked);
      const message = `"${mark}" under "${each.header}" is not clearly yes or no. Write Y or N.`;
      if (!found) problems.push({ field: 'symptoms', value: mark, message });
      return found ?? [];
    });
    if (ticked.length > 0)
      values.symptoms = [...new Set([...listedIn(values.symptoms), ...ticked.toSorted(inUsualOrder)])].join('; ');
  };
}
