import { caseRecord } from '../../domain/cases/case';
import { endedOn } from '../../domain/cases/end-precautions';
import { precautionRecord, type Precaution } from '../../domain/cases/precaution';
import { followStays } from '../../domain/census/follow-stays';
import { isEnding, readStays } from '../../domain/census/stay';
import type { CommandContext } from '../../domain/core/command';
import { personRecord } from '../../domain/people/person';
import type { Upgrade } from './upgrade';

export const placesFromStays: Upgrade = {
  migration: 2,
  summary: 'Records follow stays that were entered late',
  async run({ store, change }) {
    for (const { id } of await store.all(personRecord)) await change((context) => followStays(id, context.store));
  },
};

/** The resolution, death or discharge that was entered at the instant when the precaution ended. */
async function causeOf(
  { personId, caseId, endDate }: Precaution,
  action: string,
  { store }: CommandContext,
): Promise<{ id: string; date: string } | undefined> {
  if (!action.startsWith('case.'))
    return (await readStays(store, personId)).find(({ kind, created }) => isEnding(kind) && created === endDate);
  const infection = await store.get(caseRecord, caseId ?? '');
  return infection?.active && infection.resolutionDate
    ? { id: infection.id, date: infection.resolutionDate }
    : undefined;
}

export const precautionsEndedLate: Upgrade = {
  migration: 2,
  summary: 'Precautions end on the date of the resolution, death or discharge that ended them',
  async run({ sql, change }) {
    const endings = await sql
      .selectFrom('audit')
      .select(['record_id', 'action', 'entered_at'])
      .where('kind', '=', precautionRecord.kind)
      .where('action', 'in', ['case.resolve', 'case.update', 'stay.record', 'person.discharge'])
      .orderBy('id')
      .execute();
    for (const { record_id: id, action, entered_at: enteredAt } of endings) {
      await change(async (context) => {
        const precaution = await context.store.get(precautionRecord, id ?? '');
        const cause = precaution?.endDate === enteredAt && (await causeOf(precaution, action, context));
        if (!cause) return;
        const ended = await endedOn({ ...precaution, endDate: null }, cause, { ...context, enteredAt });
        // One that began later was in force all the same, and only a person can say for how long.
        if (ended.endDate !== ended.startDate) await context.store.keepUp(precautionRecord, ended);
      });
    }
  },
};
