import { z } from 'zod';
import { workplaceOf } from '../case-record/workplace';
import { defineCommand, type CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { parentAmong } from '../lab-reading/attach-details';
import { READING_LISTS, type ReadingLists } from '../lab-reading/order';
import { labRecord, type Lab } from '../labs/lab';
import { labRights } from '../labs/rights';
import { CORRECTED, FINAL, isStale, PRELIMINARY } from '../labs/slot';
import { readLists } from '../lists/storage';
import { about, requirePerson, todayAmong, undeleted } from '../people/about-person';
import { filedUnder, isSameLine, maySourcesAgree, slotOf, type Filed } from './earlier-reports';
import { addToIsolate, fileResults } from './file-results';
import {
  labReportRecord,
  reportFields,
  SETTLED,
  type Growth,
  type LabReport,
  type LabReportFields,
  type Proposal,
} from './lab-report';
import { isSameOrganism } from './revise-result';

const NO_ISOLATE = 'No one isolate here fits it.';

/** The isolate on file that a panel is about, and what the panel says. One may repeat its organism as a find. */
async function panelIn(
  { personId, parent, loose, results }: LabReportFields,
  { labResults, organisms }: ReadingLists,
  { store }: CommandContext,
): Promise<{ isolate: Lab; growth: Growth } | undefined> {
  const repeated = parent && results.length === 1 && results[0]?.result === 'positive' ? results[0] : undefined;
  const growth = loose ?? repeated;
  if (!parent || !growth) return undefined;
  const isolates = undeleted(await store.find(labRecord, 'personId', personId))
    .filter(
      ({ labId, result, slot }) =>
        labId === parent.labId && (labResults.is(result, 'positive') || slot?.found === 'positive'),
    )
    .filter(({ organism }) => !repeated || isSameOrganism(organism, repeated.organism, { organisms }))
    .map((lab) => ({ lab, code: lab.slot?.code ?? '', isolate: lab.slot?.isolate ?? '', name: lab.organism ?? '' }));
  const isolate = parentAmong(isolates, parent, organisms)?.lab;
  return isolate && { isolate, growth };
}

/** Whether only a person can say if an earlier final result still stands. */
function unsettles(result: Proposal, old: Filed, report: LabReportFields, lists: ReadingLists): boolean {
  const slot = slotOf(report, result);
  const wasFind = lists.labResults.is(old.result, 'positive');
  const isRepeated = report.results.some(
    (each) => each.result === lists.labResults.codeOf(old.result) && isSameOrganism(each.organism, old.organism, lists),
  );
  if (!old.active || old.slot.rank === PRELIMINARY || isRepeated || isStale(slot, old.slot)) return false;
  if (!isSameLine(slot, old.slot)) {
    const deniesAll =
      result.result === 'not-performed'
        ? result.line < 0
        : result.result === 'negative' && !result.organism && slot.rank === CORRECTED;
    return wasFind && deniesAll && slot.code !== old.slot.code;
  }
  if (slot.rank === PRELIMINARY) return result.result !== 'pending';
  // With no sub-ID, another organism may be a second one or a correction.
  return wasFind && result.result === 'positive' && !slot.isolate && slot.rank === FINAL;
}

function doubtFrom(filed: readonly Filed[], report: LabReportFields, lists: ReadingLists): string | null {
  const lacksEarlier = (result: Proposal): boolean =>
    report.lines[result.line]?.says === 'final-as-it-was' &&
    !filed.some(({ slot }) => isSameLine(slot, slotOf(report, result)) && (slot.found ?? slot.rank > PRELIMINARY));
  if (report.results.some(lacksEarlier)) return 'It makes an earlier result final, but that result is not here.';
  const disagrees = report.results.some((result) => filed.some((old) => unsettles(result, old, report, lists)));
  return disagrees
    ? 'It differs from an earlier result of the same order, and does not say that it corrects it.'
    : null;
}

/** Nobody need read a report once a later one has said again all that it did. */
function isReplaced(old: LabReport, report: LabReportFields, { labSources }: ReadingLists): boolean {
  const keys = ({ lines }: LabReportFields): string[] =>
    lines.flatMap(({ slot, says }) =>
      slot && says !== 'final-as-it-was' ? JSON.stringify([slot.code, slot.isolate]) : [],
    );
  const isOfOrder =
    old.accession === report.accession &&
    old.order === report.order &&
    maySourcesAgree(old.source, report.source, labSources);
  if (!isOfOrder || isStale(report, old)) return false;
  const covered = new Set(keys(report));
  const isOutgrown = old.rank === PRELIMINARY && report.rank > PRELIMINARY && covered.size > 0;
  return isOutgrown || (keys(old).length > 0 && keys(old).every((key) => covered.has(key)));
}

/** Those that this report replaces, and panels that came before it. */
async function settleWaiting(report: LabReportFields, lists: ReadingLists, context: CommandContext): Promise<void> {
  const { store } = context;
  for (const old of await store.find(labReportRecord, 'personId', report.personId)) {
    if (old.state !== 'waiting' || old.id === report.id) continue;
    const panel = old.doubt === NO_ISOLATE ? await panelIn(old, lists, context) : undefined;
    if (panel) await addToIsolate(panel.isolate, panel.growth, old.issued, context);
    if (panel || isReplaced(old, report, lists))
      await store.update(labReportRecord, { ...old, ...SETTLED, state: panel ? 'read' : 'replaced' });
  }
}

/** Only a feed runs it, so it has no route of its own. */
export const receiveReport = defineCommand({
  name: 'labReport.receive',
  summary: "Receive a laboratory's report",
  right: labRights.modify,
  route: { method: 'POST', path: '/api/integration/hl7' },
  input: reportFields.extend({ id: recordId, personId: recordId }),
  output: z.null(),
  async run({ personId, ...fields }, context) {
    const { store } = context;
    const [person, lists] = [await requirePerson(store, personId), await readLists(store, ...READING_LISTS)];
    const facilityId = await workplaceOf(person, {}, context);
    const report: LabReportFields = { ...fields, ...about(person, facilityId), state: 'read', waitingSince: null };
    const panel = report.doubt ? undefined : await panelIn(report, lists, context);
    const unplaced = report.loose && !panel ? NO_ISOLATE : null;
    const doubt =
      report.doubt ?? unplaced ?? doubtFrom(await filedUnder(report, store, lists.labSources), report, lists);
    if (doubt) {
      await store.insert(labReportRecord, {
        ...report,
        doubt,
        state: 'waiting',
        waitingSince: await todayAmong([facilityId], context),
      });
    } else {
      await store.insert(labReportRecord, { ...report, ...SETTLED });
      await (panel
        ? addToIsolate(panel.isolate, panel.growth, report.issued, context)
        : fileResults(report, report.results, context));
    }
    await settleWaiting(report, lists, context);
  },
  reply: () => Promise.resolve(null),
});
