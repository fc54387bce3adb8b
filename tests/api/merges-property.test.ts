import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOf, life, live, TODAY } from './lives';
import { accepted, openWard } from './ward';

const DAYS = Array.from({ length: TODAY + 1 }, (_, day) => day);

test('a merge invents no night and loses none that both records have, and undoing it restores both', async () => {
  const { admin, admit, rowsOf } = await openWard();
  let patientId = 0;
  async function record({ events: [{ day, facId, unitId }, ...rest] }) {
    const person = await admit({ patientId: `${++patientId}`, admissionDate: dateOf(day), facId, unitId });
    for (const { day: later, late: _, ...stay } of rest)
      await accepted(admin.post(`/api/clients/${person.id}/stays`, { ...stay, date: dateOf(later) }));
    return person.id;
  }
  const staysOf = async (id) =>
    (await rowsOf('record_stay'))
      .map(({ body }) => JSON.parse(body))
      .filter(({ personId, active }) => personId === id && active)
      .map(({ revision: _, lineage: __, followedTo, ...stay }) => ({ ...stay, followedTo: new Set(followedTo) }))
      .toSorted((a, b) => a.position - b.position);

  await fc.assert(
    fc.asyncProperty(life, life, async (...steps) => {
      const lives = steps.map(live);
      const [id, otherId] = [await record(lives[0]), await record(lives[1])];
      const before = [await staysOf(id), await staysOf(otherId)];
      const { status } = await admin.post(`/api/clients/${id}/merge`, { otherId });
      // Only a death can contradict the other record.
      if (status === 422 && before.flat().some(({ kind }) => kind === 'death')) return;
      expect(status).toBe(200);

      const merged = await staysOf(id);
      const isIn = (day) => merged.findLast(({ date }) => date <= dateOf(day))?.presence === 'here';
      const says = (day) => lives.filter(({ nights }) => nights[day]).length;
      expect(DAYS.filter((day) => (isIn(day) ? says(day) === 0 : says(day) === 2))).toEqual([]);
      await accepted(admin.post(`/api/clients/${id}/unmerge`, { otherId }));
      expect([await staysOf(id), await staysOf(otherId)]).toEqual(before);
    }),
    { seed: 20_260_310, numRuns: 25, endOnFailure: true },
  );
});
