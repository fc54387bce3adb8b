import { infectionMeasure } from '../cases/committee';
import { undeleted } from '../people/about-person';
import { orSay } from '../reports/for-readers';
import { dateCell, tableOf, type Table } from '../reports/report';
import {
  committeeMeasures,
  committeeSections,
  NO_DATA,
  type Committee,
  type CommitteeMeasure,
} from '../views/committee-report';
import { inboxSources } from '../views/inbox';
import { onTimeline, type Events } from '../views/timeline';
import { outbreakFigures } from './figures';
import { caseNumberOf, linkRecord } from './link';
import { nameOutbreak, outbreakRecord, outbreakTitle } from './outbreak';
import { allOutbreaks } from './search-outbreaks';
import { signalItems } from './signal-items';

const linkEvents: Events = async ({ store, person, sites, places }) => {
  const events = [];
  for (const link of undeleted(await store.find(linkRecord, 'personId', person.id))) {
    const outbreak = await store.get(outbreakRecord, link.outbreakId);
    const name = outbreak ? `the ${nameOutbreak(outbreak, sites, places)}` : 'an outbreak at another facility';
    events.push({ date: link.onsetDate, title: `Case ${caseNumberOf(link)} of ${name}`, caseId: link.caseId });
  }
  return events;
};

const declared: CommitteeMeasure = {
  label: 'Outbreaks declared',
  async of({ from, to }, { ask }, above) {
    const { length } = await ask(allOutbreaks, { declaredDateRangeStart: from, declaredDateRangeEnd: to });
    return length === 0 && above.get(infectionMeasure) === NO_DATA ? NO_DATA : String(length);
  },
};

async function outbreaksTable({ ask, range: { from, to } }: Committee): Promise<Table> {
  const rows = [];
  for (const outbreak of await ask(allOutbreaks, { declaredDateRangeEnd: to })) {
    if ((outbreak.resolvedDate ?? to) >= from)
      rows.push({ ...outbreak, ...(await ask(outbreakFigures, { id: outbreak.id })) });
  }
  if (rows.length === 0)
    return orSay({ title: 'Outbreaks', columns: ['Outbreak'], rows: [] }, 'None was recorded in this period.');
  return tableOf<(typeof rows)[number]>(
    'Outbreaks, each with all its cases to date',
    [
      ['Outbreak', (row) => [outbreakTitle(row), row.facility, ...row.organism].join('\n')],
      ['Declared', (row) => dateCell(row.declaredDate)],
      ['Resolved', (row) => dateCell(row.resolvedDate) ?? 'Not yet'],
      ['Resident Cases', (row) => row.residentCases],
      ['Attack Rate', ({ residentAttackRate: { percent } }) => (percent === null ? null : { percent })],
      ['Staff Cases', (row) => row.staffCases],
      ['Deaths', (row) => row.deathCases],
    ],
    rows,
  );
}

export const contributions = [
  onTimeline('case', linkEvents, 50),
  inboxSources.add(signalItems, 20),
  committeeMeasures.add(declared, 30),
  committeeSections.add(async (committee) => ({ tables: [await outbreaksTable(committee)] }), 20),
];
