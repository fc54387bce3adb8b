import { z } from 'zod';
import { caseRecord, requireCase, type Case } from '../case-record/case';
import { onCase } from '../cases/case-row';
import { settleCase } from '../cases/settle-case';
import { defineCommand, type CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import { linkRecord, moveLinks } from '../outbreaks/link';
import { sidesJoined } from '../people/join-records';
import { combineCases } from './combine-cases';
import { caseChildren } from './dependants';
import { recordingMerge, type Journal } from './journal';

async function merge(kept: Case, other: Case, context: CommandContext, journal: Journal): Promise<Case> {
  const { store } = context;
  await store.update(caseRecord, await combineCases(kept, other, store));
  await store.update(caseRecord, { ...other, active: false, openSince: null, duplicateOf: null, mergedInto: kept.id });
  const movedIds = new Set<string>();
  for (const type of caseChildren(store).filter(({ kind }) => kind !== linkRecord.kind)) {
    for (const { id } of await store.find(type, 'caseId', kept.id)) await journal.note(type, id);
    for (const child of await store.find(type, 'caseId', other.id)) {
      await store.keepUp(type, { ...child, caseId: kept.id });
      movedIds.add(child.id);
    }
  }
  await moveLinks(other.id, kept.id, store);
  await store.catalogue.tell(sidesJoined, { index: 'caseId', keptId: kept.id, movedIds }, context);
  await settleCase(kept.id, context);
  return store.require(caseRecord, kept.id);
}

export const mergeCases = defineCommand({
  ...onCase,
  name: 'case.merge',
  summary: 'Merge two cases of one infection',
  route: { method: 'POST', path: '/api/infection/:id/merge' },
  input: z.object({ id: recordId.describe('The case to keep'), otherId: recordId }),
  async run({ id, otherId }, context) {
    const [kept, other] = [await requireCase(context.store, id), await requireCase(context.store, otherId)];
    check({
      otherId:
        (id === otherId || kept.personId !== other.personId || kept.siteId !== other.siteId) &&
        'Choose another case of the same person and site',
    });
    // Someone else has merged them already.
    if (kept.id === other.id) return;
    await recordingMerge({ of: 'case', keptId: kept.id, otherId: other.id }, context, (noted, journal) =>
      merge(kept, other, noted, journal),
    );
  },
});
