import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOf, life, live, TODAY } from './lives';
import { accepted, openWard } from './ward';

const flag = fc.record({
  kind: fc.constantFrom('catheter', 'catheter', 'catheter', 'suprapubic'),
  first: fc.nat(50),
  length: fc.option(fc.oneof(fc.nat(3), fc.nat(40)), { freq: 4 }),
  deleted: fc.constantFrom(false, false, false, false, true),
});
/** An onset falls near the start or the end of a flag, where the rule has its edges. */
const uti = fc.record({ flag: fc.nat(3), atEnd: fc.boolean(), after: fc.nat(3) });
const person = fc.record({
  steps: life,
  flags: fc.array(flag, { minLength: 1, maxLength: 4 }),
  utis: fc.array(uti, { maxLength: 3 }),
});

const FACILITY_OF = { 1: 1, 2: 1, 3: 2 };

/** Enters one life. A readmission may be entered as a new person, and is then merged at the end. */
async function enter({ admin, admit, openUti }, { steps, flags, utis }, number) {
  const { events, nights } = live(steps);
  const post = (id, path, body) => accepted(admin.post(`/api/clients/${id}/${path}`, body));
  const ids = [];
  for (const { day, late, ...stay } of events) {
    const isNew = ids.length === 0 || (stay.kind === 'admit' && late);
    const patientId = `${number}0${ids.length}`;
    if (isNew) ids.push((await admit({ ...stay, patientId, admissionDate: dateOf(day) })).id);
    else await post(ids.at(-1), 'stays', { ...stay, date: dateOf(day) });
  }

  const died = events.find(({ kind }) => kind === 'death')?.day ?? TODAY;
  const given = flags
    .filter(({ first }) => first <= died)
    .map((each) => ({ ...each, last: each.length === null ? null : Math.min(each.first + each.length, TODAY) }));
  // Whether one was in at any time of the day, and whether one was in at its end.
  const [inByDay, inAtNight] = [[], []];
  for (const [at, { kind, first, last, deleted }] of given.entries()) {
    const [id, flagId] = [ids[at % ids.length], crypto.randomUUID()];
    await post(id, 'flags', { flagId, kind, startDate: dateOf(first), endDate: last === null ? null : dateOf(last) });
    if (deleted) await post(id, 'flags', { flagId, active: false });
    if (deleted || kind !== 'catheter') continue;
    for (let day = first; day <= (last ?? TODAY); day++)
      [inByDay[day], inAtNight[day]] = [true, inAtNight[day] || day !== last];
  }
  for (const otherId of ids.slice(1)) await post(ids[0], 'merge', { otherId });

  const near = ({ flag: at, atEnd, after }) => (atEnd ? given[at]?.last : given[at]?.first) + after;
  const onsets = [...new Set(utis.map(near))].filter((day) => nights[day]);
  for (const day of onsets) await openUti({ id: ids[0] }, undefined, { onsetDate: dateOf(day), allowDuplicate: true });
  const isThirdDay = (day) => inByDay[day] && inByDay[day - 1] && inByDay[day - 2];
  const cautis = onsets.filter((day) => isThirdDay(day) || isThirdDay(day - 1));
  return { nights, inAtNight, cautis, spared: onsets.length - cautis.length, merged: ids.length > 1 };
}

test('catheter days and their UTIs equal a day-by-day count, whoever asks', async () => {
  const ward = await openWard();
  const everyone = [];
  function countedIn(facilityId, days) {
    const counts = { residentDays: 0, catheterDays: 0, infections: 0 };
    for (const day of days)
      for (const { inAtNight, cautis } of everyone.filter(({ nights }) => FACILITY_OF[nights[day]] === facilityId)) {
        counts.residentDays += 1;
        counts.catheterDays += Number(Boolean(inAtNight[day]));
        counts.infections += Number(cautis.includes(day));
      }
    return counts;
  }

  await fc.assert(
    fc.asyncProperty(person, fc.nat(TODAY), fc.nat(TODAY + 20), async (told, first, length) => {
      everyone.push(await enter(ward, told, everyone.length + 1));
      const days = Array.from({ length: length + 1 }, (_, at) => first + at);
      const [start, end] = [dateOf(first), dateOf(first + length)];
      for (const [asker, facId] of Object.entries({ admin: 1, nurse: 1, outsider: 2 })) {
        const answer = await accepted(
          ward.as(asker).get(`/api/census/device-days?facId=${facId}&start=${start}&end=${end}`),
        );
        expect(answer).toMatchObject(countedIn(facId, days));
      }
      const asked = { facIds: [1], onsetDateFrom: start, onsetDateTo: end };
      const { use } = await accepted(ward.nurse.post('/api/analysis/catheter-use', asked));
      const months = [...new Set(days.filter((day) => day <= TODAY).map((day) => dateOf(day).slice(0, 7)))];
      const daysOf = (month) => days.filter((day) => dateOf(day).startsWith(month));
      expect(use.totals.cells).toMatchObject(months.map((month) => countedIn(1, daysOf(month))));
    }),
    { seed: 57_142, numRuns: 50, endOnFailure: true },
  );
  // The lives reached what they are here for.
  expect(everyone.flatMap(({ cautis }) => cautis).length).toBeGreaterThan(3);
  expect([everyone.some(({ spared }) => spared), everyone.some(({ merged }) => merged)]).toEqual([true, true]);
  expect((await ward.rowsOf('record_formerCatheters')).length).toBeGreaterThan(3);
});
