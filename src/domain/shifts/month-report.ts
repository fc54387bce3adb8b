import { calendarDate } from '../core/fields';
import { check } from '../core/problem';
import { found, type Match, type Reader } from '../core/store';
import { caseRights } from '../people/rights';
import { unitRecord } from '../places/places';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import { stacked, tableOf, type Cell as ReportCell, type Table } from '../reports/report';
import { describeCare, describeFindings, describeObserved } from '../symptoms/describe-observed';
import { addDays, addMonths, daysBetween, earlier, firstOfMonth, formatDate } from '../time/calendar';
import { wallClock } from '../time/wall-time';
import { checkRecord, type Check } from './check';
import { oneUnit, reviewShifts, type Review } from './review';
import {
  byAndWhen,
  marks as onScreen,
  nameIn,
  signersOf,
  statusLabels,
  whoWasMissed,
  type Clock,
} from './review-words';
import { ShiftCalendar } from './shift-calendar';
import { entriesIn, gapsIn, type DayShift, type UnitDay } from './unit-day';

/** What fits across a page, beside the names. */
const [MOST_DAYS_ACROSS, MOST_SHIFTS_ACROSS] = [16, 48];
const ELSEWHERE = '–';
/** With no colour, letters are lost among the ticks. */
const marks = {
  ...onScreen,
  symptoms: { ...onScreen.symptoms, mark: '■' },
  notChecked: { ...onScreen.notChecked, mark: '□' },
};

const shiftsOf = ({ days }: Review): (DayShift & { date: string })[] =>
  days.flatMap(({ date, shifts }) => shifts.map((shift) => ({ ...shift, date })));

function marksOf({ shifts }: UnitDay, personId: string): string {
  const states = shifts.map(({ cells }) => cells.find((cell) => cell.personId === personId)?.state);
  return states.some(Boolean) ? states.map((state) => (state ? marks[state].mark : ELSEWHERE)).join('') : '';
}

function grids({ days, residents }: Review): Table[] {
  const mostShifts = Math.max(...days.map(({ shifts }) => shifts.length));
  const across = Math.min(MOST_DAYS_ACROSS, Math.floor(MOST_SHIFTS_ACROSS / mostShifts));
  return Array.from({ length: Math.ceil(days.length / across) }, (_, at) => {
    const part = days.slice(at * across, (at + 1) * across);
    const columns = part.map(({ date }) => formatDate(date, 'D'));
    const rows = residents
      .map(({ id, name, bed }) => [[bed, name].filter(Boolean).join(' '), ...part.map((day) => marksOf(day, id))])
      .filter((row) => row.slice(1).some(Boolean));
    const dates = [...new Set([columns[0], columns.at(-1)])].join(' to ');
    const title = `Residents by shift, ${dates} ${formatDate(found(part[0]).date, 'MMMM')}`;
    return orSay({ title, columns: ['Resident', ...columns], rows }, 'Nobody lived on the unit.');
  });
}

function totals(review: Review): Table {
  const states = shiftsOf(review).flatMap(({ cells }) => cells.map(({ state }) => state));
  const counted = (['well', 'symptoms', 'notChecked', 'away'] as const).map((state): [string, ReportCell] => [
    marks[state].label,
    states.filter((each) => each === state).length,
  ]);
  const signed = review.days.filter(({ status }) => status === 'signed').length;
  return {
    title: 'Totals, counting each resident on each shift',
    columns: [...counted.map(([label]) => label), 'Days Signed Off'],
    rows: [[...counted.map(([, count]) => count), `${signed} of ${review.days.length}`]],
  };
}

function gaps(review: Review): Table {
  const table = tableOf(
    'Gaps',
    [
      ['Day', ({ date }) => ({ date })],
      ['Shift', ({ name }) => name],
      ['Not Checked', (shift) => whoWasMissed(shift, review)],
    ],
    shiftsOf(review).filter((shift) => gapsIn(shift).length > 0),
  );
  return orSay(table, 'Nobody was missed on a shift that has ended.');
}

function findings(review: Review, { timeZone }: Clock): Table {
  const table = tableOf(
    'Findings and actions',
    [
      ['Seen', ({ at }) => wallClock(at, timeZone)],
      ['Shift', ({ shift }) => shift],
      ['Resident', ({ personId }) => nameIn(review, personId)],
      ['Finding', (entry) => stacked(describeFindings(entry), entry.corrects && '(a correction)')],
      ['Action', (entry) => describeCare(entry) || 'None recorded'],
      ['By', ({ createdBy }) => createdBy],
    ],
    shiftsOf(review).flatMap((shift) =>
      entriesIn([shift]).flatMap((entry) => (entry.struck ? [] : { ...entry, shift: shift.name })),
    ),
  );
  return orSay(table, 'There were no findings.');
}

function corrections(review: Review, clock: Clock): Table {
  const entries = entriesIn(shiftsOf(review));
  const ofEntries = entries.flatMap(({ struck, ...entry }) => {
    const next = entries.find(({ corrects }) => corrects === entry.id);
    const was = `${nameIn(review, entry.personId)}: ${describeObserved(entry)}`;
    return struck
      ? { ...entry, struck, by: entry.createdBy, was, now: next ? describeObserved(next) : 'Struck out' }
      : [];
  });
  const ofSignatures = shiftsOf(review).flatMap(({ name, signatures }) =>
    signatures.flatMap(({ struck, by, at, personIds }) => {
      const whom = personIds?.map((id) => nameIn(review, id) || 'A resident').join(', ') ?? 'All others';
      return struck ? { at, by, struck, was: `${name} shift. ${whom}: well`, now: 'Struck out' } : [];
    }),
  );
  const table = tableOf(
    'Corrections',
    [
      ['First Entry', (row) => byAndWhen(row, clock)],
      ['It Said', ({ was }) => was],
      ['Changed To', ({ now }) => now],
      ['Reason', ({ struck }) => struck.reason],
      ['Corrected By', ({ struck }) => byAndWhen(struck, clock)],
    ],
    [...ofEntries, ...ofSignatures].toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at)),
  );
  return orSay(table, 'Nothing was corrected or withdrawn.');
}

function signedDays({ days }: Review, clock: Clock): Table {
  const checkedBy = ({ shifts }: UnitDay): string =>
    stacked(...shifts.map((shift) => `${shift.name}: ${signersOf(shift, clock).join('; ') || 'not signed'}`));
  const signedOff = ({ signOffs, status }: UnitDay): string =>
    stacked(
      ...signOffs.flatMap((each) => [byAndWhen(each, clock), each.note]),
      status !== 'signed' && statusLabels[status],
    );
  return tableOf(
    'Signatures and sign-offs',
    [
      ['Day', ({ date }) => ({ date })],
      ['Checked By', checkedBy],
      ['Signed Off By', signedOff],
    ],
    days,
  );
}

/** Each set of hours, from the first day that had it. */
function hoursIn({ days }: Review, calendar: ShiftCalendar, dateFormat: string): string[] {
  const hoursOn = (date: string): string =>
    calendar
      .timesOn(date)
      .map(({ name, start }) => `${name} ${start}`)
      .join(', ');
  return days
    .filter(({ date }, at) => at === 0 || hoursOn(date) !== hoursOn(addDays(date, -1)))
    .map(({ date }, at) => `${at === 0 ? 'Shifts' : `From ${formatDate(date, dateFormat)}`}: ${hoursOn(date)}`);
}

/** Before a facility's first check nothing was missed, so days with nothing on them are no part of the record. */
async function sinceChecksBegan(days: UnitDay[], facilityId: number, store: Reader): Promise<UnitDay[]> {
  const [from, to] = [found(days[0]).date, found(days.at(-1)).date];
  const firstCheck = async (range: Match): Promise<Check | undefined> =>
    (await store.find(checkRecord, 'date', range)).find((each) => each.facilityId === facilityId);
  const began = (await firstCheck({ from, to }))?.date ?? from;
  if (began === from || (await firstCheck({ to: addDays(from, -1) }))) return days;
  const isUsed = ({ date, shifts, signOffs }: UnitDay): boolean =>
    date >= began ||
    signOffs.length > 0 ||
    shifts.some((shift) => shift.signatures.length > 0) ||
    entriesIn(shifts).length > 0;
  return days.slice(days.findIndex(isUsed));
}

export const monthReport = defineReport({
  name: 'shifts.monthReport',
  summary: "A unit's shift checks for one month, as the tables that its PDF holds",
  right: caseRights.read,
  route: { method: 'GET', path: '/api/shift/month' },
  input: oneUnit.extend({ date: calendarDate.describe('Any day of the month') }),
  async run({ unitId, date }, context) {
    const { store, now } = context;
    const { facilityId } = found(await store.get(unitRecord, unitId));
    const [reference, calendar] = [await readReference(store), await ShiftCalendar.read(facilityId, store)];
    const from = firstOfMonth(date);
    const to = earlier(addDays(addMonths(from, 1), -1), calendar.at(now).date);
    check({ date: to < from && "That month's first shift has not begun" });
    const month = await reviewShifts.run({ unitId, to, days: daysBetween(from, to) + 1 }, context);
    const review = { ...month, days: await sinceChecksBegan(month.days, facilityId, store) };
    const began = found(review.days[0]).date;
    const clock = { timeZone: calendar.timeZone, dateFormat: reference.settings.dateFormat };
    const place = { facilityIds: [facilityId], unitIds: [unitId] };
    const heading = await reportHeading(reference, context, place, {}, [began, to]);
    const key = [...Object.values(marks), { mark: ELSEWHERE, label: 'Not on the unit, or still to come' }];
    return {
      ...heading,
      title: `Shift Checks, ${formatDate(from, 'MMMM YYYY')}`,
      filedAs: 'Shift Checks',
      // Upright, sixteen days leave so little room that names break in the middle.
      landscape: true,
      details: [
        ...heading.details,
        ...(began > from
          ? [`Shift checks began on ${formatDate(began, clock.dateFormat)}. Earlier days are left out.`]
          : []),
        ...hoursIn(review, calendar, clock.dateFormat),
        `A day has one mark for each shift: ${key.map(({ mark, label }) => `${mark} ${label.toLowerCase()}`).join('; ')}.`,
      ],
      tables: [
        totals(review),
        ...grids(review),
        gaps(review),
        findings(review, clock),
        corrections(review, clock),
        signedDays(review, clock),
      ],
      notes: ['A shift belongs to the day on which it began. A symptom outweighs a signature of "well".'],
    };
  },
});
