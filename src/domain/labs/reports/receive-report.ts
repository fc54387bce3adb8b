import { z } from 'zod';
import { workplaceOf } from '../../census/place-of';
import { defineCommand, type CommandContext } from '../../core/command';
import { recordId } from '../../core/fields';
import { readLists } from '../../organization/lists/storage';
import { about, requirePerson, todayAmong, undeleted } from '../../people/about-person';
import { labRecord, type Lab } from '../lab';
import { parentAmong } from '../reading/attach-details';
import { addToIsolate, filedUnder, fileResults, isSameLine, slotOf } from './file-results';
import { labReportRecord, reportFields, type LabReportFields } from './lab-report';
import { isStale, PRELIMINARY } from './slot';

const parentSchema = z.object({
  labId: z.string(),
  code: z.string().optional(),
  isolate: z.string().optional(),
  organism: z.string().optional(),
});

async function isolateFor(
  personId: string,
  parent: z.infer<typeof parentSchema>,
  { store }: CommandContext,
): Promise<Lab | undefined> {
  const { labResults, organisms } = await readLists(store, 'labResults', 'organisms');
  const isolates = undeleted(await store.find(labRecord, 'personId', personId))
    .filter(
      ({ labId, result, slot }) =>
        labId === parent.labId && (labResults.is(result, 'positive') || slot?.found === 'positive'),
    )
    .map((lab) => ({ lab, code: lab.slot?.code ?? '', isolate: lab.slot?.isolate ?? '', name: lab.organism ?? '' }));
  return parentAmong(isolates, parent, organisms)?.lab;
}

/** A line may say only that an earlier result is now final. */
async function lacksEarlier(report: LabReportFields, context: CommandContext): Promise<boolean> {
  const filed = await filedUnder(report, context);
  return report.results.some(
    (result) =>
      report.lines[result.line]?.says === 'final-as-it-was' &&
      !filed.some(({ slot }) => isSameLine(slot, slotOf(report, result)) && (slot.found ?? slot.rank > PRELIMINARY)),
  );
}

/** Nobody need read a report once a later one has said again all that it did. */
async function replaceWaiting(report: LabReportFields, { store }: CommandContext): Promise<void> {
  const keys = ({ lines }: LabReportFields): string[] =>
    lines.flatMap(({ slot, says }) =>
      slot && says !== 'final-as-it-was' ? JSON.stringify([slot.code, slot.isolate]) : [],
    );
  const covered = new Set(keys(report));
  for (const old of await store.find(labReportRecord, 'personId', report.personId)) {
    if (old.state !== 'waiting' || old.accession !== report.accession || old.order !== report.order) continue;
    const isOutgrown = old.rank === PRELIMINARY && report.rank > PRELIMINARY && covered.size > 0;
    const isRepeated = keys(old).length > 0 && keys(old).every((key) => covered.has(key));
    if (!isStale(report, old) && (isOutgrown || isRepeated))
      await store.update(labReportRecord, { ...old, state: 'replaced', waitingSince: null, results: [], loose: null });
  }
}

/** Only a feed runs it, so it has no route of its own. */
export const receiveReport = defineCommand({
  name: 'labReport.receive',
  version: 1,
  summary: "Receive a laboratory's report",
  right: 'lab.modify',
  route: { method: 'POST', path: '/api/integration/hl7' },
  input: reportFields.extend({ id: recordId, personId: recordId, parent: parentSchema }),
  output: z.null(),
  async run({ personId, parent, ...fields }, context) {
    const person = await requirePerson(context.store, personId);
    const facilityId = await workplaceOf(person, {}, context);
    const report: LabReportFields = { ...fields, ...about(person, facilityId), state: 'read', waitingSince: null };
    const isolate = report.loose && !report.doubt ? await isolateFor(person.id, parent, context) : undefined;
    const doubt =
      report.doubt ??
      (report.loose && !isolate ? 'No one isolate here fits it.' : null) ??
      ((await lacksEarlier(report, context)) ? 'It makes an earlier result final, but that result is not here.' : null);
    await replaceWaiting(report, context);
    if (doubt) {
      const waitingSince = await todayAmong([facilityId], context);
      return context.store.insert(labReportRecord, { ...report, doubt, state: 'waiting', waitingSince });
    }
    await context.store.insert(labReportRecord, { ...report, results: [], loose: null });
    if (isolate && report.loose) await addToIsolate(isolate, report.loose, context);
    await fileResults(report, report.results, context);
  },
  reply: () => Promise.resolve(null),
});
