import { byId } from '../../../domain/core/store';
import { immunizationRecord } from '../../../domain/immunizations/immunization';
import {
  deleteImmunization,
  recordImmunization,
  updateImmunization,
} from '../../../domain/immunizations/immunization-commands';
import { bringUpToDate } from '../../../domain/imports/corrections/from-feeds';
import type { Ledger } from '../../../domain/imports/corrections/ledger';
import type { Dose } from '../read/immunization';
import type { Reading } from '../read/reading';
import { isSameFinding, type Finding, type Kept } from './memory';
import { placeAmong, type Target } from './pulled-records';
import type { Result } from './report';

export async function saveDose(
  reading: Reading<Dose>,
  { personId, about, seeds, accounted }: Target,
  ledger: Ledger,
  earlier: Kept | undefined,
): Promise<Result> {
  const doses = await ledger.store.find(immunizationRecord, 'personId', personId);
  const { id, existing } = placeAmong(byId(doses), seeds);
  accounted.add(id);
  const takeBack = async (): Promise<'updated' | undefined> =>
    existing?.active ? ledger.perform(deleteImmunization, { id }).then(() => 'updated') : undefined;
  if (reading.setAside !== undefined) return { setAside: reading.setAside, outcome: await takeBack() };

  if (existing && !existing.active) return { outcome: 'unchanged' };
  const { record: dose, doubt, title, facts } = reading;
  if (doubt || !dose?.date) {
    const finding: Finding = { about, title, facts, reason: doubt ?? '', offered: { startDate: dose?.date } };
    if (earlier?.settled && isSameFinding(finding, earlier)) return { outcome: 'unchanged', finding };
    await takeBack();
    const recordId = placeAmong(byId(await ledger.store.find(immunizationRecord, 'personId', personId)), seeds).id;
    const offer = dose && ({ action: dose.declined ? 'refusal' : 'dose', recordId, dose } as const);
    return { outcome: 'waiting', finding: { ...finding, offer } };
  }

  const wanted = { ...dose, date: dose.date };
  // One that is here already for that day stands for it.
  const twin = doses.find(
    (each) =>
      each.active &&
      each.id !== id &&
      each.date === dose.date &&
      each.description === dose.description &&
      each.declined === dose.declined,
  );
  if (twin && existing?.date !== dose.date) {
    accounted.add(twin.id);
    return { outcome: (await takeBack()) ?? 'unchanged' };
  }
  if (!existing) {
    await ledger.perform(recordImmunization, { ...wanted, id, personId });
    return { outcome: 'created' };
  }
  const { outcome } = await bringUpToDate(existing, wanted, (changes) => ledger.perform(updateImmunization, changes));
  return { outcome: outcome === 'updated' ? outcome : 'unchanged' };
}
