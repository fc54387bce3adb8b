import { seasonOf } from '../../immunizations/seasons';
import { addDays, addMonths, nextPeriod, periodOf, yearOf, type TimeScale } from '../../time/calendar';
import type { DateRange } from '../../time/date-range';
import { isRealDate, parseTypedDate } from '../../time/typed-date';
import type { Vocabulary } from '../chart-terms/vocabulary';
import type { Sentence } from './sentence';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MONTH = `(?:${MONTHS.join('|')}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = ['first|1st', 'second|2nd', 'third|3rd', 'fourth|4th'];
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
const YEAR = '(?:19|20)\\d\\d';
const OF_YEAR = `(?: (?:of )?(?:${YEAR}|(?:last|this) year))?`;
const SEASONS = { spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 };

export const DATE_WORDS = [
  ...MONTHS,
  ...NUMBERS,
  ...Object.keys(SEASONS),
  'since',
  'until',
  'between',
  'through',
  'previous',
  'yesterday',
];

/** A day, month, quarter, season or year, by name. */
const NAMED = [
  '\\d{1,4}[-/]\\d{1,2}[-/]\\d{1,4}',
  `${YEAR}-\\d\\d`,
  `(?:the )?${DAY} (?:of )?${MONTH}${OF_YEAR}`,
  `(?:(?:last|this) )?${MONTH}(?: (?:the )?${DAY}(?! (?:days|weeks|months)))?${OF_YEAR}`,
  `(?:${YEAR} )?q[1-4]${OF_YEAR}`,
  `(?:the )?(?:${ORDINALS.join('|')}) quarter${OF_YEAR}`,
  `(?:the )?last quarter of (?:${YEAR}|last year)`,
  `(?:(?:last|this|the) )(?:${Object.keys(SEASONS).join('|')})(?: ${YEAR})?`,
  '(?:the )?(?:new years?(?: day)?|christmas)',
  'today|now|yesterday',
  '(?:the )?(?:last|this|previous|current|prior) (?:calendar |full )?(?:week|wk|month|mth|quarter|qtr|year|yr)',
  YEAR,
].join('|');

const START_OF = '(?:(?:the )?(?:start|beginning|end) of )?';
const SCALES: Record<string, TimeScale> = { d: 'day', w: 'week', m: 'month', q: 'quarter', y: 'year' };

function whole(day: string, scale: TimeScale, { weekSystem }: Vocabulary): DateRange {
  const period = periodOf(day, scale, weekSystem);
  return { from: period.start, to: addDays(nextPeriod(period, scale, weekSystem).start, -1) };
}

/** With no year, it is the latest one that has begun by `latest`. */
function rangeNamed(text: string, latest: string, vocabulary: Vocabulary): DateRange | undefined {
  const { today, dateFormat } = vocabulary;
  const thisYear = yearOf(today);
  const stated = /(last|this) year$/.exec(text)?.[1];
  const year = Number(new RegExp(YEAR).exec(text)?.[0]) || (stated && thisYear - Number(stated === 'last'));
  const starting = (month: number, day = 1): string => {
    const inYear = (which: number): string =>
      `${which}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
    const likely = yearOf(latest);
    return inYear(year || likely - Number(inYear(likely) > latest));
  };
  const oneDay = (day: string | null | undefined): DateRange | undefined =>
    day && isRealDate(day) ? { from: day, to: day } : undefined;

  if (/^\d+[-/]\d+[-/]\d+$/.test(text)) return oneDay(/^\d{4}-/.test(text) ? text : parseTypedDate(text, dateFormat));
  if (/^\d{4}-\d\d$/.test(text)) return isRealDate(`${text}-01`) ? whole(`${text}-01`, 'month', vocabulary) : undefined;
  if (/^(today|now|yesterday)$/.test(text)) return oneDay(addDays(today, -Number(text === 'yesterday')));
  if (/new year|christmas/.test(text)) return oneDay(text.includes('new') ? starting(1) : starting(12, 25));
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name.slice(0, 3)}`).test(text)) + 1;
  const day = parseInt(/\b\d{1,2}(?!\d)/.exec(text)?.[0] ?? '');
  if (month) return day ? oneDay(starting(month, day)) : whole(starting(month), 'month', vocabulary);
  const ordinal = /last quarter of/.test(text) ? 4 : ORDINALS.findIndex((words) => new RegExp(words).test(text)) + 1;
  const quarter = Number(/q([1-4])/.exec(text)?.[1]) || ordinal;
  if (quarter) return whole(starting(3 * quarter - 2), 'quarter', vocabulary);
  const season = Object.entries(SEASONS).find(([name]) => text.includes(name))?.[1];
  if (season) return { from: starting(season), to: addDays(addMonths(starting(season), 3), -1) };
  const scale = SCALES[/ ([wmqy])\w+$/.exec(text)?.[1] ?? ''];
  if (!scale) return whole(`${year}-01-01`, 'year', vocabulary);
  const current = whole(today, scale, vocabulary);
  return /this|current/.test(text) ? current : whole(addDays(current.from, -1), scale, vocabulary);
}

function takeRecent(sentence: Sentence, { today }: Vocabulary): DateRange | undefined {
  const count = `\\d{1,3}|${NUMBERS.join('|')}|couple(?: of)?|few`;
  const unit = 'd(?:ays?)?|w(?:eeks?|ks?)|m(?:onths?|os?|ths?)|q(?:uarters?|trs?)|y(?:ears?|rs?)';
  const [, number = '1', name] =
    sentence.take(`(?:the )?(?:(?:last|past|previous|recent|back) )?(${count}) ?(${unit})(?: back| ago)?`) ??
    sentence.take(`(?:the )?(?:past|back a|back one)()? (${unit})`) ??
    [];
  if (!name) return sentence.take('(?:last|past) fortnight') && { from: addDays(today, -13), to: today };
  const times = Number(number) || NUMBERS.indexOf(number) + 1 || (number === 'few' ? 3 : number ? 2 : 1);
  const [days, months] = [{ d: 1, w: 7 }[name[0] ?? ''], { m: 1, q: 3, y: 12 }[name[0] ?? ''] ?? 1];
  return { from: days ? addDays(today, 1 - times * days) : addMonths(today, -times * months), to: today };
}

/** The dates that a request names, up to today. Null for a date that does not exist. */
export function takeDates(
  sentence: Sentence,
  current: DateRange,
  vocabulary: Vocabulary,
): DateRange | null | undefined {
  const { today } = vocabulary;
  const named = (text = '', latest = today): DateRange | undefined => rangeNamed(text, latest, vocabulary);
  const between = (from: string | undefined, to: string | undefined): DateRange | null =>
    from && to ? { from, to: from <= today && to > today ? today : to } : null;

  const [, scale] =
    sentence.take('(y|m|q)td') ?? sentence.take('(?:this |the )?(y|m|q)(?:ear|onth|uarter) (?:to date|so far)') ?? [];
  if (scale) return between(whole(today, SCALES[scale] ?? 'year', vocabulary).from, today);
  if (sentence.take('(?:this|current) season')) return between(`${seasonOf(today)}-07-01`, today);
  const [, first, second] =
    sentence.take(
      `(?:from |between )?${START_OF}(${NAMED}) (?:to|until|till|til|through|thru|and|up to) ${START_OF}(${NAMED})`,
    ) ?? [];
  if (first) {
    const last = named(second);
    return between(named(first, last?.to)?.from, last?.to);
  }
  const [, month, fromDay, toDay, year = ''] =
    sentence.take(
      `(${MONTH}) (\\d{1,2})(?:st|nd|rd|th)?(?: to |-| through | and )(?:the )?(\\d{1,2})(?:st|nd|rd|th)?( ${YEAR})?`,
    ) ?? [];
  if (month) return between(named(`${month} ${fromDay}${year}`)?.from, named(`${month} ${toDay}${year}`)?.to);
  const recent = takeRecent(sentence, vocabulary);
  if (recent) return recent;
  if (sentence.take('(?:since|from) the (?:start|beginning) of the year'))
    return between(`${today.slice(0, 4)}-01-01`, today);
  const [, since, onward] =
    sentence.take(
      `(?:since|starting(?: from| in| on| at)?|start (?:it )?(?:from|in|at|on)|back to) ${START_OF}(${NAMED})`,
    ) ??
    sentence.take(`(?:from )?${START_OF}()(${NAMED}) (?:on$|onwards?|forward|to date)`) ??
    [];
  if (since || onward) return between(named(since || onward)?.from, today);
  const [, until] = sentence.take(`(?:until|till|up to|through|ending|stop at|end at) ${START_OF}(${NAMED})`) ?? [];
  if (until) return between(current.from, named(until)?.to);
  // "May I see" names no month.
  sentence.take('may (?:i|we)');
  // Nor does "now show UTIs" name a day.
  sentence.takeAll('now');
  const [only] = sentence.take(NAMED) ?? [];
  return only ? between(named(only)?.from, named(only)?.to) : undefined;
}
