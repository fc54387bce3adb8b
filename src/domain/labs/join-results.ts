import { evidenceChanged } from '../case-record/hooks';
import type { CommandContext } from '../core/command';
import { joinRepeats, sameness, type Side } from '../people/join-records';
import { describeCount } from './colony-count';
import { labRecord, TEST_DETAILS, type LabFields } from './lab';

export const specimenOf = ({ labId, collectionDate, source }: LabFields): string =>
  JSON.stringify([labId, collectionDate, source]);

const sameResult = sameness({
  type: labRecord,
  key: (lab) => lab.labId && JSON.stringify([specimenOf(lab), lab.result, lab.organism]),
  details: [
    'caseId',
    'procedure',
    'cultureDate',
    ...TEST_DETAILS,
    'colonyCount',
    'resistance',
    'susceptibilities',
    'originalText',
    'reportId',
    'slot',
  ],
  note: { field: 'notes', limit: 1000 },
  settle(mine, theirs) {
    const counted = [mine, theirs].filter(({ colonyCount }) => colonyCount !== null);
    const { colonyUnit, colonyComparator, colonyCountTo } = counted[0] ?? mine;
    if (new Set(counted.map(describeCount)).size > 1) return undefined;
    // One acknowledgement does for both.
    const { unreadSince, readAtNewHome, acknowledged } =
      [mine, theirs].find((each) => each.acknowledged) ?? (mine.unreadSince ? mine : theirs);
    return { colonyUnit, colonyComparator, colonyCountTo, unreadSince, readAtNewHome, acknowledged };
  },
});

export async function joinResults(side: Side, context: CommandContext): Promise<void> {
  if (side.index !== 'personId') return;
  for (const id of (await joinRepeats(sameResult, side, context.store)).values()) {
    const caseId = (await context.store.get(labRecord, id))?.caseId;
    if (caseId) await evidenceChanged(caseId, context, id);
  }
}
