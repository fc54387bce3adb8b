import { expect, test } from 'vitest';
import { message, obx, pid, segment } from '../support/hl7';
import { difficile, openCriteriaWard } from './criteria-ward';
import { accepted, errorsOf } from './ward';

test.each([
  ['Toxin assay', true],
  ['PCR', true],
  ['Toxigenic culture', true],
  ['GDH antigen', false],
  ['GDH and toxin EIA', false],
  ['Rapid antigen test', false],
  ['Culture and sensitivity', false],
  ['Unknown', false],
])('C. difficile found by %s meets its definition: %s', async (procedure, met) => {
  const { judge } = await openCriteriaWard();
  const { ruleIds } = await judge('GI', ['Diarrhea'], {}, [{ ...difficile, procedure }]);
  expect(ruleIds).toEqual(met ? ['gastroenteritis', 'c-difficile'] : ['gastroenteritis']);
});

test('a person can say what a test found, but cannot make a GDH screen a toxin test', async () => {
  const { judge, admin, readCase } = await openCriteriaWard();
  const { id, labRecords } = await judge('GI', ['Diarrhea'], {}, [difficile]);
  const met = [];
  for (const change of [{ difficileTest: 'gdh' }, { difficileTest: 'toxigenic' }, { procedure: 'GDH antigen' }]) {
    await accepted(admin.put(`/api/labs/${labRecords[0].id}`, change));
    met.push((await readCase(id)).ruleIds.includes('c-difficile'));
  }
  expect(met).toEqual([false, true, false]);
});

test('a positive and a negative toxin assay of one stool do not meet C. difficile, and colitis does', async () => {
  const { judge } = await openCriteriaWard();
  const labs = ['Positive', 'Negative'].map((result) => ({ ...difficile, procedure: 'Toxin assay', result }));
  expect((await judge('GI', ['Diarrhea'], {}, labs)).ruleIds).not.toContain('c-difficile');
  expect((await judge('GI', ['Diarrhea'], { findings: ['colitis'] }, labs)).ruleIds).toContain('c-difficile');
});

test('a rash is confirmed only by its own organism, from the skin', async () => {
  const { judge } = await openCriteriaWard();
  const rashes = { Scabies: 'Itching rash', Fungal: 'Fungal rash' };
  const examples = [
    ['Scabies', 'Sarcoptes scabiei', 'Skin', ['scabies']],
    ['Scabies', 'Sarcoptes scabiei', 'Skin scraping', ['scabies']],
    ['Scabies', 'Candida albicans', 'Urine, midstream', []],
    ['Scabies', 'Candida albicans', 'Skin', []],
    ['Fungal', 'Candida albicans', 'Skin', ['fungal-skin']],
    ['Fungal', 'Trichophyton rubrum', 'Skin', ['fungal-skin']],
    ['Fungal', 'Candida albicans', 'Urine, midstream', []],
    ['Fungal', 'Candida auris', 'Skin', [], 'Screening swab'],
    ['Fungal', 'Sarcoptes scabiei', 'Skin', []],
    ['Herpes zoster', 'Varicella-zoster virus', 'Wound', ['herpes']],
    ['Herpes zoster', 'Varicella-zoster virus', 'Blood', [], 'Serology'],
    ['Herpes zoster', 'Herpes simplex virus', 'Skin', []],
    ['Herpes simplex', 'Herpes simplex virus', 'Skin', ['herpes']],
  ];
  const judged = [];
  for (const [infectionType, organism, source, , procedure = 'Microscopy'] of examples) {
    const rash = rashes[infectionType] ?? 'Blistering rash';
    judged.push((await judge('Skin', [rash], { infectionType }, [{ organism, source, procedure }])).ruleIds);
  }
  expect(judged).toEqual(examples.map((example) => example[3]));
});

test('a catheter urine with no method counts only if it would by any method', async () => {
  const { judge, admin, readCase } = await openCriteriaWard();
  const painful = (colonyCount) =>
    judge('UTI', ['Painful urination'], {}, [{ source: 'Urine, catheter', colonyCount }]);
  expect((await painful(100_000)).ruleIds).toEqual(['uti-without-catheter']);
  const { id, ruleIds, labRecords } = await painful(1000);
  const answers = [];
  for (const specimenMethod of ['catheter', 'inAndOut']) {
    await accepted(admin.put(`/api/labs/${labRecords[0].id}`, { specimenMethod }));
    answers.push((await readCase(id)).ruleIds);
  }
  expect([ruleIds, ...answers]).toEqual([[], [], ['uti-without-catheter']]);
});

test('blood and urine match only by a named organism', async () => {
  const { judge } = await openCriteriaWard();
  const withBoth = async (organism) =>
    (await judge('UTI', ['Cloudy or strong-smelling urine'], {}, [{ organism }, { organism, source: 'Blood' }]))
      .ruleIds;
  expect([await withBoth('Escherichia coli'), await withBoth('Unknown')]).toEqual([['uti-without-catheter'], []]);
});

test('works out decline from daily living scores, and refuses a score off the scale', async () => {
  const { judge, admin } = await openCriteriaWard();
  const { id, ruleIds } = await judge('Skin', ['Heat', 'Redness', 'Swelling', 'Acute functional decline']);
  const score = (now) =>
    admin.post(`/api/symptom/detail/${id}/symptoms`, { dailyLiving: { eating: { usual: 1, now } } });
  expect([ruleIds, (await accepted(score(3))).ruleIds, (await accepted(score(4))).ruleIds]).toEqual([
    [],
    [],
    ['cellulitis'],
  ]);
  expect(await errorsOf(score(5))).toEqual({
    'dailyLiving.eating.now': expect.stringContaining('0 (independent) to 4'),
  });
});

test('a course meets the Loeb criteria by delirium, and not by a bare tick for mental change', async () => {
  const { judge, prescribe } = await openCriteriaWard();
  const start = async (site, symptoms, fields) => {
    const { id, clientId } = await judge(site, symptoms, fields);
    return (await prescribe({ id: clientId }, { caseId: id })).startCriteria.met;
  };
  const confused = (findings) =>
    start('UTI', ['Acute change in mental status'], { infectionType: 'With catheter', findings });
  expect([
    await confused([]),
    await confused(['delirium']),
    await confused(['acuteOnset', 'fluctuating', 'inattention', 'alteredConsciousness']),
    // At this site the tick reads "New delirium".
    await start('Other', [], { findings: ['fever', 'mentalChange'] }),
  ]).toEqual([false, true, true, true]);
});

test.each([
  ['Clostridioides difficile glutamate dehydrogenase', false],
  ['C. difficile GDH Ag', false],
  ['C. difficile Ag', false],
  ['C. difficile toxin A+B Ag', true],
])("a lab's positive %s, in an order for toxin, meets C. difficile: %s", async (name, met) => {
  const { judge, admin, rowsOf, readCase } = await openCriteriaWard();
  const { id } = await judge('GI', ['Diarrhea']);
  const order = segment('OBR', { 3: 'L-1', 4: '1^C. difficile toxin screen', 7: '20260306', 15: 'Stool', 25: 'F' });
  const sent = message('ORU^R01', pid({ 3: '1' }), order, obx(name, 'Positive'));
  await accepted(admin.post('/api/integration/hl7', sent, { 'content-type': 'text/plain' }));
  const [lab] = await rowsOf('record_lab');
  await accepted(admin.put(`/api/labs/${lab.id}`, { caseId: id }));
  expect((await readCase(id)).ruleIds.includes('c-difficile')).toBe(met);
});
