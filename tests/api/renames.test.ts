import { expect, test } from 'vitest';
import { siteColor } from '../../src/domain/analysis/site-colors';
import { createCase } from '../../src/domain/cases/create-case';
import { signSteps } from '../../src/domain/cases/sign-steps';
import { suggestedPrecautions } from '../../src/domain/cases/suggestions';
import { fitsType } from '../../src/domain/immunizations/vaccine-types';
import { recordLab, updateLab } from '../../src/domain/labs/lab-commands';
import { listLabs } from '../../src/domain/labs/list-labs';
import { List } from '../../src/domain/lists/list';
import { obx, oru } from '../support/hl7';
import { declared, LIST_NAMES } from '../support/lists';
import { rename, renameEveryEntry, swapNames } from '../support/renames';
import { deviceOf } from '../support/test-device';
import { openImports } from './importing';
import { accepted, culture, openWard } from './ward';

const [CONTACT, ENHANCED_BARRIER] = [1, 5];
const MARCH = { start: '2026-03-01', end: '2026-03-31' };
const ONSETS = { onsetDateFrom: MARCH.start, onsetDateTo: MARCH.end };
const STARTS = { prescriptionStartDateFrom: MARCH.start, prescriptionStartDateTo: MARCH.end };

const immunize = ({ admin }, person, description, vaccineType = 'Unknown') =>
  accepted(
    admin.post('/api/immunization', {
      clientId: person.id,
      description,
      vaccineType,
      date: '2025-10-15',
      declined: false,
    }),
  );
const campaignOf = ({ admin }, type) =>
  accepted(admin.get(`/api/immunization/campaign?season=2025&description=${encodeURIComponent(type)}`));
const totals = ({ summary }) => Object.fromEntries(summary.groups.map(({ label, total }) => [label, total.count]));
const analysis = ({ admin }, slug, input) => accepted(admin.post(`/api/analysis/${slug}`, { ...input, size: 100 }));

/** Something for each rule to find. Every name in it is the one that the entry starts with. */
async function busyMonth(ward) {
  const { admit, openCase, openUti, addLab, prescribe, declare } = ward;
  const people = [];
  for (const patientId of ['1', '2', '3', '4']) people.push(await admit({ patientId, admitDate: '2025-06-01' }));
  const [ada, bea, cal] = people;
  await ward.hire();
  const precaution = (precautionId) => ({ precautionId, startDate: '2026-03-05T15:00:00.000Z' });

  const difficile = { infectionType: 'C. difficile', origin: 'HAI' };
  const first = await openCase(ada, { ...difficile, precautions: [precaution(CONTACT)] });
  await openCase(bea, { ...difficile, precautions: [precaution(ENHANCED_BARRIER)] });
  await openCase(cal, { ...difficile, origin: 'Community Acquired' });
  await addLab(ada, { caseId: first.id, source: 'Stool', procedure: 'PCR', organism: 'Clostridioides difficile' });

  const uti = await openUti(cal, ['Painful urination'], { infectionType: 'Without catheter' });
  await addLab(cal, { caseId: uti.id, labId: 'L2', susceptibilities: [{ medicationId: 13, result: 'R' }] });
  await addLab(bea, { labId: 'L3', result: 'Pending', organism: null, cultureDate: null });
  await prescribe(cal, { symptomDetailId: uti.id });
  await prescribe(bea, { medicationId: 'Other', customMedication: 'ciprofloxacin' });
  await prescribe(ada, { medicationId: 'Oseltamivir' });
  await prescribe(ada, { medicationId: 'Mupirocin', route: 'Topical' });

  const outbreak = await declare({ typeValue: 'Respiratory', organism: ['Influenza A'] });
  await openCase(ada, { infectionSite: 'Respiratory', symptomIds: [10, 11], outbreakId: outbreak.id });
  for (const person of [ada, bea, cal]) await immunize(ward, person, 'Influenza', 'Influenza high-dose');
  return outbreak.id;
}

async function answers(ward, outbreakId) {
  const get = (path) => accepted(ward.admin.get(path));
  const post = (path, body) => accepted(ward.admin.post(path, body));
  const { content: cases } = await post('/api/infection/search', { size: 100 });
  const lists = {};
  for (const name of LIST_NAMES) lists[name] = new List(declared(name), await get(`/api/lists/${name}`));
  const label = (list, name) => lists[list].entryOf(name).displayText;
  return {
    cases,
    suggested: cases.map(({ siteId, infectionType, primaryOrganism }) => [
      siteColor(siteId, lists.sites.entries),
      suggestedPrecautions({ site: siteId, infectionType, organisms: [primaryOrganism] }, lists),
    ]),
    signs: lists.precautionTypes.entries.map(({ id }) => signSteps([id], lists.precautionTypes, [])),
    fits: ['MMR', 'Influenza high-dose'].map((name) =>
      fitsType(label('vaccines', name), label('immunizationTypes', 'Influenza'), lists),
    ),
    byOrganism: await analysis(ward, 'case-frequency', { ...ONSETS, groupBy: 'primaryOrganism' }),
    filtered: await analysis(ward, 'infection-rates', {
      ...ONSETS,
      primaryOrganisms: ['Escherichia coli'],
      origins: [],
    }),
    symptoms: await analysis(ward, 'symptom-details', ONSETS),
    isolation: await analysis(ward, 'isolation-days', { ...MARCH, groupBy: 'precaution' }),
    therapy: await analysis(ward, 'days-of-therapy', STARTS),
    doses: await analysis(ward, 'immunization-rates', { groupBy: 'vaccineType' }),
    coverage: await post('/api/analysis/immunization-rates/coverage', { descriptions: ['Influenza'] }),
    campaign: await campaignOf(ward, 'Influenza'),
    stewardship: await get('/api/treatment/stewardship'),
    labs: await get('/api/labs/summary?result=Positive&result=Pending'),
    batches: await get('/api/labs/batches'),
    round: await get('/api/round'),
    signals: await get('/api/outbreak/signals'),
    figures: await get(`/api/outbreak/${outbreakId}/figures`),
    lineList: await get(`/api/outbreak/${outbreakId}/line-list`),
    floor: await get('/api/units/1/map'),
    ppe: await get('/api/ppe/information'),
    committee: await post('/api/analysis/committee-report/export', { facIds: [1], date: MARCH.start }),
  };
}

/** Counted by hand from `busyMonth`, on 10 March. */
function expectTheMonth({ cases, isolation, therapy, campaign, stewardship, signals, figures, round, fits, filtered }) {
  expect(cases.flatMap(({ ruleIds }) => ruleIds)).toEqual(expect.arrayContaining(['c-difficile']));
  expect(cases.filter(({ episode }) => episode === 'Primary')).toHaveLength(3);
  expect(filtered.summary.totals.total.count).toBe(1);
  expect(totals(isolation)).toEqual({ Contact: 6 });
  expect(totals(therapy)).toEqual({ Ciprofloxacin: 10, Mupirocin: 5, Oseltamivir: 5 });
  expect(campaign.residents).toMatchObject({ done: 3, due: 1 });
  expect(stewardship.overall.starts).toBe(2);
  expect(stewardship.courses.content.flatMap(({ resistant }) => resistant)).toEqual(['Escherichia coli']);
  expect(signals.map(({ title }) => title)).toContain('3 GI cases on East (Test Lodge)');
  expect(figures.vaccinated).toMatchObject([{ vaccine: 'Influenza', percent: 75 }]);
  expect(JSON.stringify(round)).toContain('Lab result pending');
  expect(fits).toEqual([false, true]);
}

/** Rows that are sorted by name change places. */
const inAnyOrder = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) =>
    Array.isArray(part) ? part.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b))) : part,
  );

test('renaming every entry of every list changes no answer, and the first names are still taken', async () => {
  const ward = await openWard();
  const outbreakId = await busyMonth(ward);
  const before = await answers(ward, outbreakId);
  expectTheMonth(before);

  const withOldNames = await renameEveryEntry(ward.admin);
  const after = await answers(ward, outbreakId);
  expect(JSON.stringify(after.cases)).not.toMatch(/Escherichia|Positive|Oral|Ciprofloxacin|HAI|Without catheter/);
  expect(inAnyOrder(withOldNames(after))).toEqual(inAnyOrder(before));
}, 60_000);

test('work that is entered after every entry was renamed gives the same month', async () => {
  const ward = await openImports();
  const withOldNames = await renameEveryEntry(ward.admin);
  const symptoms = await accepted(ward.admin.get('/api/lists/symptoms'));
  const { id } = symptoms.find(({ finding }) => finding === 'dysuria');
  const openUti = (person, _, fields) => ward.openCase(person, { infectionSite: 'UTI', symptomIds: [id], ...fields });
  expectTheMonth(withOldNames(await answers(ward, await busyMonth({ ...ward, openUti }))));

  // A laboratory and a spreadsheet go on using their own words.
  const { id: personId } = await ward.admit();
  const message = oru('F', '20260308', [obx('Bacteria identified in urine by culture', 'E. coli')]);
  await accepted(ward.admin.post('/api/integration/hl7', message, { 'content-type': 'text/plain' }));
  const file = 'Patient ID,Collection Date,Source,Organism,Result\n007,2026-03-09,Stool,Norwalk virus,Detected';
  expect((await ward.load('labs', file)).tally).toBe('1 created');
  await rename(
    ward.admin,
    'labSources',
    (await ward.records('lab')).find((lab) => lab.date === '2026-03-09').source,
    'Feces',
  );
  expect((await ward.load('labs', file)).tally).toBe('1 unchanged');
  const { content } = await accepted(ward.admin.get(`/api/labs?clientId=${personId}&sort=cultureDate`));
  expect(JSON.stringify(content)).not.toMatch(/Positive|Norovirus|Escherichia/);
  expect(withOldNames(content)).toMatchObject([
    { result: 'Positive', organism: 'Norovirus', source: 'Feces' },
    { result: 'Positive', organism: 'Escherichia coli', procedure: 'Culture and sensitivity' },
  ]);
}, 60_000);

test('swapping two names, or reusing one, moves no record to another entry', async () => {
  const ward = await openWard();
  const { admin, addLab } = ward;
  const person = await ward.admit();
  const organisms = async () =>
    (await accepted(admin.get(`/api/labs?clientId=${person.id}`))).content.map(({ organism }) => organism);
  const { id } = await addLab(person, { organism: 'MRSA' });
  await addLab(person, { organism: 'Serratia marcescens' });
  await swapNames(admin, 'organisms', 'MRSA', 'VRE');
  await addLab(person, { organism: 'MRSA' });
  await accepted(admin.put(`/api/labs/${id}`, { notes: 'Edited after the swap' }));
  expect(await organisms()).toEqual(['VRE', 'Serratia marcescens', 'MRSA']);

  await rename(admin, 'organisms', 'MRSA', 'The enterococcus');
  await accepted(admin.post('/api/lists/organisms', { displayText: 'MRSA' }));
  await addLab(person, { organism: 'MRSA' });
  await rename(admin, 'organisms', 'VRE', 'The staphylococcus');
  expect(await organisms()).toEqual(['The staphylococcus', 'Serratia marcescens', 'The enterococcus', 'MRSA']);
});

test("a tablet's unsent work means the entries that it knew, although their names were swapped before it was entered", async () => {
  const ward = await openWard();
  const person = await ward.admit();
  const { id } = await ward.addLab(person, { organism: 'MRSA' });
  const tablet = await deviceOf(ward, 'nurse');
  await swapNames(ward.admin, 'organisms', 'MRSA', 'VRE');
  await rename(ward.admin, 'labResults', 'Positive', 'Detected');
  ward.clock.now = '2026-03-10T18:00:00.000Z';
  await tablet.save(recordLab, { ...culture, personId: person.id, organism: 'MRSA' });
  await tablet.save(updateLab, { id, organism: 'Legionella', from: { organism: 'MRSA' } });

  const expected = [
    { result: 'Detected', organism: 'Legionella' },
    { result: 'Detected', organism: 'VRE' },
  ];
  await tablet.pull();
  expect((await tablet.query(listLabs, { personId: person.id })).content).toMatchObject(expected);
  await tablet.sync();
  expect(await tablet.outbox()).toEqual([]);
  expect((await accepted(ward.admin.get(`/api/labs?clientId=${person.id}`))).content).toMatchObject(expected);
});

test("a home's own entry goes by what it counts as, whatever it is called", async () => {
  const ward = await openWard();
  const add = async (list, entry) => (await accepted(ward.admin.post(`/api/lists/${list}`, entry))).at(-1);
  const [ada, bea] = [await ward.admit(), await ward.admit({ patientId: '8' })];
  const kinds = [
    await add('precautionTypes', { displayText: 'Gown for care', countsAs: 'enhanced-barrier' }),
    await add('precautionTypes', { displayText: 'More than enhanced barrier', countsAs: 'contact' }),
    await add('precautionTypes', { displayText: 'Enhanced Barrier (wounds)' }),
  ];
  await ward.openCase(ada, {
    precautions: kinds.map(({ id }) => ({ precautionId: id, startDate: '2026-03-09T15:00:00.000Z' })),
  });
  expect(totals(await analysis(ward, 'isolation-days', { ...MARCH, groupBy: 'precaution' }))).toEqual({
    'More than enhanced barrier': 2,
  });

  await add('immunizationTypes', { displayText: 'Autumn clinic', countsAs: 'influenza' });
  await immunize(ward, ada, 'Autumn clinic');
  await immunize(ward, bea, 'Influenza');
  expect((await campaignOf(ward, 'Influenza')).residents.done).toBe(2);
  expect(await accepted(ward.admin.post('/api/analysis/immunization-rates/coverage', {}))).toMatchObject([
    { description: 'Autumn clinic', covered: 1 },
    { description: 'Influenza', covered: 2 },
  ]);
});

test("a site's sub-types and the origins are the same through their lists and through their own fields", async () => {
  const { admin, admit, openCase, readCase } = await openWard();
  const { id } = await openCase(await admit(), { infectionType: 'Norovirus', origin: 'HAI' });
  await rename(admin, 'infectionTypes', 'Norovirus', 'Winter vomiting');
  await rename(admin, 'caseOrigins', 'HAI', 'Acquired here');
  expect(await readCase(id)).toMatchObject({ infectionType: 'Winter vomiting', origin: 'Acquired here' });
  const { sites, settings } = await accepted(admin.get('/api/organization/reference'));
  expect(sites[0].subTypes).toEqual(['Gastroenteritis', 'Winter vomiting', 'C. difficile']);
  expect(settings.caseOrigins).toEqual(['Community Acquired', 'Acquired here', 'Other']);

  await accepted(admin.put('/api/lists/sites/1', { subTypes: ['Rotavirus', 'Winter vomiting'] }));
  expect((await accepted(admin.get('/api/lists/infectionTypes'))).filter(({ siteId }) => siteId === 1)).toMatchObject([
    { displayText: 'Rotavirus', countsAs: 'rotavirus', archived: false },
    { code: 'norovirus', archived: false },
    { code: 'gastroenteritis', archived: true },
    { code: 'c-difficile', archived: true },
  ]);
});

test('a merge can be undone after an entry that it moved has been renamed', async () => {
  const { admin, admit } = await openWard();
  const [kept, other] = [await admit(), await admit({ patientId: '8' })];
  await accepted(
    admin.post(`/api/clients/${other.id}/flags`, { kind: 'organism', organism: 'MRSA', startDate: '2026-03-01' }),
  );
  await accepted(admin.post(`/api/clients/${kept.id}/merge`, { otherId: other.id }));
  await rename(admin, 'organisms', 'MRSA', 'Resistant staph');
  await accepted(admin.post(`/api/clients/${kept.id}/unmerge`, { otherId: other.id }));
  const flagsOf = async ({ id }) =>
    (await accepted(admin.get(`/api/clients/${id}`))).flags.map(({ organism }) => organism);
  expect([await flagsOf(kept), await flagsOf(other)]).toEqual([[], ['Resistant staph']]);
});

test('a merge is undone in full after a name in it has passed to another entry', async () => {
  const { admin, admit, openCase, readCase, clock } = await openWard();
  const person = await admit();
  const [kept, other] = [await openCase(person), await openCase(person, { origin: 'HAI', allowDuplicate: true })];
  await accepted(admin.post(`/api/infection/${kept.id}/merge`, { otherId: other.id }));
  clock.now = '2026-03-10T18:00:00.000Z';
  await rename(admin, 'caseOrigins', 'Other', 'Unknown');
  await rename(admin, 'caseOrigins', 'HAI', 'Other');
  await accepted(admin.post(`/api/infection/${kept.id}/unmerge`, { otherId: other.id }));
  expect([(await readCase(kept.id)).origin, (await readCase(other.id)).origin]).toEqual([null, 'Other']);
});

test('undoing a merge takes back a detail that it gave to a dose, after that detail was renamed', async () => {
  const ward = await openImports();
  const { admin, admit } = ward;
  const [kept, other] = [await admit(), await admit({ patientId: '8' })];
  const dose = { description: 'Influenza', vaccineType: 'Unknown', date: '2026-03-02', declined: false };
  const [{ displayText: location }] = await accepted(admin.get('/api/lists/immunizationLocations'));
  await accepted(admin.post('/api/immunization', { ...dose, clientId: kept.id }));
  await accepted(admin.post('/api/immunization', { ...dose, clientId: other.id, location }));
  await accepted(admin.post(`/api/clients/${kept.id}/merge`, { otherId: other.id }));
  await rename(admin, 'immunizationLocations', location, 'Shoulder');
  await accepted(admin.post(`/api/clients/${kept.id}/unmerge`, { otherId: other.id }));
  const doses = await ward.records('immunization');
  expect(doses.find(({ personId }) => personId === kept.id).location).toBeNull();
});

test("an infection type is read among its own site's, where another site has or had the name", async () => {
  const ward = await openWard();
  const { admin, admit, openCase, readCase } = ward;
  const [BSI, ARO] = [5, 6];
  const added = await accepted(admin.post('/api/lists/infectionTypes', { displayText: 'MRSA', siteId: BSI }));
  const [ada, bea] = [await admit(), await admit({ patientId: '8' })];
  const tablet = await deviceOf(ward, 'nurse');
  const queued = { id: crypto.randomUUID(), personId: ada.id, onsetDate: '2026-03-05', otherSymptoms: ['Unwell'] };
  await tablet.save(createCase, { ...queued, infectionSite: ARO, infectionType: 'MRSA' });
  const own = added.find(({ siteId }) => siteId === BSI);
  await accepted(admin.put(`/api/lists/infectionTypes/${own.id}`, { displayText: 'MRSA bacteremia' }));
  await tablet.sync();
  expect((await readCase(queued.id)).infectionType).toBe('MRSA');

  const blood = { infectionSite: 'BSI', symptomIds: [], otherSymptoms: ['Unwell'] };
  const [first, second] = [await openCase(ada, { ...blood, infectionType: 'MRSA' }), await openCase(bea, blood)];
  const edited = await accepted(admin.put(`/api/symptomDetails/${second.id}`, { infectionType: 'MRSA' }));
  expect([first.infectionType, edited.infectionType]).toEqual(['MRSA bacteremia', 'MRSA bacteremia']);

  const found = async (filter) =>
    (await accepted(admin.post('/api/infection/search', { ...filter, infectionSiteSubTypes: ['MRSA'] }))).totalElements;
  expect([await found({}), await found({ infectionSites: ['BSI'] })]).toEqual([1, 2]);
});
