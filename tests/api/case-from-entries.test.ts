import { expect, test } from 'vitest';
import { createCaseFromEntries } from '../../src/domain/cases/case-from-entries';
import { getCase } from '../../src/domain/cases/search-cases';
import { recordEntry } from '../../src/domain/symptoms/record-entry';
import { deviceOf } from '../support/test-device';
import { march, namesOf, openCourseWard } from './course-ward';
import { openUnit } from './shift-ward';
import { accepted, errorsOf, verdict } from './ward';

test('a case takes its onset, symptoms, worst readings and origin from the present illness alone', async () => {
  const { resident, enter, offers, makeCase, post } = await openCourseWard();
  const ada = await resident();
  await enter(ada, '2026-02-10T15:00:00Z', { symptoms: ['cough', 'nausea'], temperature: 39.5 });
  await enter(ada, march(8, '22:15'), { temperature: 38.1 });
  await enter(ada, march(9, '06:00'), { looseStools: 2, temperature: 101.5, temperatureUnit: 'F' });
  await enter(ada, march(9, '23:30'), { looseStools: 1, vomits: 1, oxygenSaturation: 95, otherSymptom: 'Cramps' });
  const onset = { onsetDate: '2026-03-08', onsetTime: '22:15', origin: 'HAI' };
  expect(await offers(ada)).toEqual([{ siteId: 1, caseId: null, ...onset }]);

  const made = await makeCase(ada, 'GI');
  expect(made).toMatchObject({ ...onset, temperature: 101.5, temperatureUnit: 'F', oxygenSaturation: 95 });
  expect([namesOf(made), made.ruleIds]).toEqual([['Diarrhea', 'Vomited once', 'Fever', 'Cramps'], ['gastroenteritis']]);
  expect(await offers(ada)).toMatchObject([{ siteId: 1, caseId: made.id }]);
  const again = (infectionSite) => post('/api/infection/from-entries', { clientId: ada.id, infectionSite });
  expect(await verdict(again('GI'))).toBe('409 duplicate-case');
  expect(await errorsOf(again('ARO'))).toEqual({ infectionSite: 'They have no recent symptom entry that fits ARO' });
});

test('two sites are offered apart, a fever alone asks for its site, and a normal reading offers nothing', async () => {
  const { resident, enter, offers, makeCase } = await openCourseWard();
  const [both, feverish, well] = [await resident(), await resident(), await resident()];
  await enter(both, march(9, '08:00'), { symptoms: ['cough', 'shortOfBreath', 'chills'] });
  await enter(both, march(10, '08:00'), { symptoms: ['rash'] });
  await enter(feverish, march(10, '08:00'), { temperature: 38.4 });
  await enter(well, march(10, '08:00'), { temperature: 36.8, oxygenSaturation: 97 });
  const sitesOf = async (person) => (await offers(person)).map(({ siteId, onsetDate }) => [siteId, onsetDate]);
  expect([await sitesOf(both), await sitesOf(feverish), await sitesOf(well)]).toEqual([
    [
      [2, '2026-03-09'],
      [4, '2026-03-10'],
    ],
    [[null, '2026-03-10']],
    [],
  ]);
  expect(namesOf(await makeCase(both, 'Respiratory'))).toEqual([
    'New or increased cough',
    'Chills',
    'Shortness of breath',
  ]);
  expect(namesOf(await makeCase(both, 'Skin'))).toEqual(['Rash']);
  expect([namesOf(await makeCase(feverish, 'UTI')), await offers(feverish)]).toEqual([['Fever'], []]);
});

test('symptoms are found by code after a rename, and a retired one is kept in words', async () => {
  const { resident, enter, makeCase, admin } = await openCourseWard();
  await accepted(admin.put('/api/lists/symptoms/2', { displayText: 'Emesis' }));
  await accepted(admin.put('/api/lists/symptoms/3', { archived: true }));
  const ada = await resident();
  await enter(ada, march(10, '08:00'), { vomits: 2, symptoms: ['nausea'] });
  const made = await makeCase(ada, 'GI');
  expect([made.symptomIds, namesOf(made)]).toEqual([[2], ['Emesis', 'Nausea']]);
});

test('what a case took follows a correction, and what someone changed on the case stands', async () => {
  const { resident, enter, correct, makeCase, readCase, admin } = await openCourseWard();
  const ada = await resident({ admissionDate: '2026-03-07' });
  const first = await enter(ada, march(8, '09:00'), { looseStools: 1 });
  const second = await enter(ada, march(9, '08:00'), { looseStools: 2, temperature: 39.4, oxygenSaturation: 91 });
  const { id, origin, ruleIds } = await makeCase(ada, 'GI');
  expect([origin, ruleIds]).toEqual(['Community Acquired', ['gastroenteritis']]);

  await correct(first);
  const moved = await readCase(id);
  expect(moved).toMatchObject({ onsetDate: '2026-03-09', onsetTime: '08:00', origin: 'HAI', ruleIds: [] });
  expect(namesOf(moved)).toEqual(['One or two loose stools', 'Fever']);

  await accepted(
    admin.put(`/api/symptomDetails/${id}`, { onsetTime: '05:00', oxygenSaturation: 89, symptomIds: [4, 5, 9] }),
  );
  await correct(second, { at: march(9, '07:00'), looseStools: 2, temperature: 36.4, oxygenSaturation: 98 });
  const corrected = await readCase(id);
  expect(corrected).toMatchObject({ onsetTime: '05:00', temperature: 36.4, oxygenSaturation: 89 });
  expect(namesOf(corrected)).toEqual(['Abdominal pain', 'One or two loose stools']);
});

test('a resolved case keeps its entries, and one that was left open for weeks does not keep a new illness', async () => {
  const { resident, enter, offers, makeCase, typeCase, post } = await openCourseWard();
  const resolve = ({ id }, resolutionDate) =>
    accepted(post(`/api/infection/${id}/resolve`, { resolutionDate, outcome: 'Resolved' }));
  const [ada, bea] = [await resident(), await resident()];
  await enter(ada, march(7, '08:00'), { vomits: 1 });
  await resolve(await makeCase(ada, 'GI'), '2026-03-08');
  expect(await offers(ada)).toEqual([]);
  await enter(ada, march(9, '20:00'), { vomits: 1 });
  expect(await offers(ada)).toMatchObject([{ caseId: null, onsetDate: '2026-03-09' }]);

  const stale = await typeCase(bea, { infectionSite: 'GI', onsetDate: '2026-02-01' });
  await enter(bea, march(9, '20:00'), { vomits: 1 });
  await resolve(stale, '2026-03-10');
  expect(await offers(bea)).toMatchObject([{ caseId: null, onsetDate: '2026-03-09' }]);
});

test('two tablets that each make the case offline leave one flagged as a duplicate, which merges', async () => {
  const ward = await openCourseWard();
  const { id: personId } = await ward.resident();
  const tablets = [await deviceOf(ward, 'admin'), await deviceOf(ward, 'nurse')];
  const ids = [];
  for (const [at, tablet] of tablets.entries()) {
    await tablet.save(recordEntry, { personId, vomits: 1, at: march(10, at ? '06:00' : '09:00') });
    const { id } = await tablet.save(createCaseFromEntries, { personId, infectionSite: 'GI' });
    expect(namesOf(await tablet.query(getCase, { id }))).toEqual(['Vomited once']);
    ids.push(id);
  }
  for (const tablet of tablets) await tablet.sync();
  expect(await ward.readCase(ids[1])).toMatchObject({ duplicateOf: ids[0] });
  // The colleague's earlier entry has moved the first one's onset.
  expect(await ward.readCase(ids[0])).toMatchObject({ onsetTime: '06:00', ruleIds: ['gastroenteritis'] });
  const merged = await accepted(ward.post(`/api/infection/${ids[0]}/merge`, { otherId: ids[1] }));
  expect([namesOf(merged), merged.ruleIds]).toEqual([['Vomiting'], ['gastroenteritis']]);
});

test('a case that is too old to explain new symptoms must be resolved first, and the refusal says so', async () => {
  const { resident, enter, typeCase, makeCase, post } = await openCourseWard();
  const [stale, recent] = [await resident(), await resident()];
  const old = await typeCase(stale, { infectionSite: 'GI', onsetDate: '2026-02-22' });
  await typeCase(recent, { infectionSite: 'GI', onsetDate: '2026-02-23' });
  const refusals = [];
  for (const person of [stale, recent]) {
    await enter(person, march(9, '20:00'), { vomits: 1 });
    refusals.push((await post('/api/infection/from-entries', { clientId: person.id, infectionSite: 'GI' })).body);
  }
  expect(refusals).toMatchObject([
    {
      code: 'duplicate-case',
      existingId: old.id,
      detail: 'An earlier GI case is still open. Resolve it, and try again.',
    },
    { code: 'duplicate-case', detail: 'GI case already exists for Ada Lovell' },
  ]);
  await accepted(post(`/api/infection/${old.id}/resolve`, { resolutionDate: '2026-03-10', outcome: 'Resolved' }));
  expect(await makeCase(stale, 'GI')).toMatchObject({ onsetDate: '2026-03-09' });
});

test.each([
  [
    { kind: 'move', unitId: 2 },
    { facId: 1, unitId: 2, origin: 'HAI', onsetTime: '11:00' },
  ],
  [
    { kind: 'transfer', facId: 2 },
    { facId: 2, unitId: null, origin: 'Community Acquired', onsetTime: '08:00' },
  ],
])('a case is where its first entry was seen, though %o came later that day', async (stay, afterwards) => {
  const ward = await openUnit();
  const { ada, cy, admin, readCase } = ward;
  const [first] = [await ward.chart(ada, { vomits: 1 }), await ward.chart(cy, { vomits: 1 })];
  ward.setTime('10:00');
  await ward.stay(ada, stay);
  ward.setTime('11:00');
  await ward.chart(ada, { vomits: 1 }, 'admin');
  const made = await accepted(admin.post('/api/infection/from-entries', { clientId: ada.id, infectionSite: 'GI' }));
  const atOnset = { facId: 1, unitId: 1, origin: 'HAI' };
  expect(made).toMatchObject(atOnset);
  expect(await accepted(admin.get('/api/outbreak/signals'))).toMatchObject([{ unitId: 1, caseIds: [made.id] }]);

  // Any new stay places her records again.
  ward.setTime('12:00');
  await ward.stay(ada, { kind: 'leave' });
  expect(await readCase(made.id)).toMatchObject(atOnset);
  await accepted(admin.post(`/api/symptoms/${first.id}/correction`, { reason: 'Wrong resident' }));
  expect(await readCase(made.id)).toMatchObject(afterwards);
});

test('either home can have the case of a resident who was transferred after falling ill that day', async () => {
  const ward = await openUnit();
  const { ada, bea, admin } = ward;
  for (const each of [ada, bea]) await ward.chart(each, { vomits: 1 });
  const { id: outbreakId } = await ward.declare({ declaredDate: '2026-03-10' });
  ward.setTime('10:00');
  for (const each of [ada, bea]) await ward.stay(each, { kind: 'transfer', facId: 2 });
  ward.setTime('11:00');
  const make = (by, more) => accepted(by.post('/api/infection/from-entries', { infectionSite: 'GI', ...more }));
  expect(await make(ward.as('outsider'), { clientId: ada.id })).toMatchObject({ facId: 1 });
  expect(await make(admin, { clientId: bea.id, outbreakId })).toMatchObject({ facId: 1 });
  expect(await accepted(admin.get(`/api/outbreak/${outbreakId}`))).toMatchObject({ totalCases: 1 });
});

test('under US rules, a case from entries with no temperature is ready for one in °F', async () => {
  const { resident, enter, makeCase, admin } = await openCourseWard();
  await accepted(admin.put('/api/organization/settings', { region: 'US' }));
  const ada = await resident();
  await enter(ada, march(10, '08:00'), { vomits: 1 });
  expect(await makeCase(ada, 'GI')).toMatchObject({ temperature: null, temperatureUnit: 'F' });
});
