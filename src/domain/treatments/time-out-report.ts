import { fullName, shownId } from '../people/person';
import { readPersonRow } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import { dateCell, stacked, tableOf, type ReportColumn } from '../reports/report';
import { formatDate } from '../time/calendar';
import { describeRange } from '../time/date-range';
import {
  courseFilter,
  findCourses,
  measureLabels,
  STEWARDSHIP_NOTES,
  tallies,
  type Course,
  type Measure,
  type ProviderTally,
} from './stewardship';
import { decisionLabels, timeOutDay, timeOutLabels } from './treatment';
import { startLabels } from './treatment-row';

export const timeOutReport = defineReport({
  name: 'treatments.timeOutReport',
  summary: 'The Antimicrobial Time Out Report: what is due, and what was decided',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/treatment/time-outs/export' },
  input: courseFilter,
  async run(filter, context) {
    const reference = await readReference(context.store);
    const { dateFormat, patientIdField } = reference.settings;
    const person = filter.personId ? await readPersonRow({ id: filter.personId }, context) : undefined;
    const { begun, due } = await findCourses(filter, context);
    const course: ReportColumn<Course>[] = [
      [
        'Name',
        ({ person: who }) =>
          stacked(
            who ? fullName(who) : 'Now at another facility',
            who && shownId(who, patientIdField)?.slice(0, 16),
            who?.location,
          ),
      ],
      [
        'Medication',
        (row) =>
          stacked(
            row.medication,
            [row.dosage, row.route, row.frequency].filter(Boolean).join(', '),
            row.prophylactic && 'Prophylactic',
          ),
      ],
      ['Dates', (row) => describeRange(row.startDate, row.endDate ?? undefined, dateFormat)],
      ['Provider', (row) => row.provider],
      ['Indication', (row) => stacked(row.infectionSite, row.start !== 'notEvaluated' && startLabels[row.start])],
      ['Culture', (row) => stacked(row.result, row.resistant.length > 0 && `RESISTANT: ${row.resistant.join(', ')}`)],
    ];
    const state: ReportColumn<Course> = ['Time-out', (row) => timeOutLabels[row.timeOut]];
    const decided: ReportColumn<Course>[] = [
      ['Decision', (row) => stacked(row.decision ? decisionLabels[row.decision] : 'Reviewed', row.decisionNote)],
      ['Reviewed', (row) => stacked(row.reviewed && formatDate(row.reviewed, dateFormat), row.reviewedBy)],
    ];
    const { overall, providers } = tallies(begun);
    const measures = Object.entries(measureLabels).map(([measure, title]): ReportColumn<ProviderTally> => [
      title,
      (row) => row[measure as Measure],
    ]);
    return {
      title: 'Antimicrobial Time Out Report',
      filedAs: person && 'Antimicrobial Time Out Report (one person)',
      ...(await reportHeading(
        reference,
        context,
        person ? { facilityIds: [person.facilityId] } : filter,
        {
          Individual: person && [fullName(person)],
          Started: [describeRange(filter.start, filter.end, dateFormat)],
        },
        [filter.start, filter.end],
      )),
      landscape: true,
      tables: [
        orSay(
          tableOf('Due now', [...course, ['Due From', (row) => dateCell(timeOutDay(row))], state], due),
          'No time-out is due.',
        ),
        orSay(
          tableOf(
            'Decided',
            [...course, ...decided],
            begun.filter((row) => row.timeOut === 'done'),
          ),
          'No time-out was recorded for a course that started within these dates.',
        ),
        orSay(
          tableOf(
            'Other courses',
            [...course, state],
            begun.filter((row) => row.timeOut !== 'done' && !due.some(({ id }) => id === row.id)),
          ),
          'No other course started within these dates.',
        ),
        ...(person
          ? []
          : [
              orSay(
                tableOf('By prescriber', [['Provider', (row) => row.provider], ...measures], providers, overall),
                'No antibiotic was started within these dates.',
              ),
            ]),
      ],
      notes: STEWARDSHIP_NOTES,
    };
  },
});
