import { expect, test } from 'vitest';
import { caseRecord } from '../../src/domain/case-record/case';
import { SqlStore } from '../../src/server/database/sql-store';
import { casesJudgedAgain } from '../../src/server/upgrades/criteria';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { difficile, openCriteriaWard } from './criteria-ward';
import { accepted } from './ward';

const [FIRST, SECOND] = ['McGeer 2012, edition 1', 'McGeer 2012, edition 2'];
const RED = ['Heat', 'Redness', 'Swelling'];

test('an upgrade judges every case again, keeps its revision, and lists those that changed with the reason', async () => {
  const { judge, database, clock, admin, readCase } = await openCriteriaWard();
  const gdh = { ...difficile, procedure: 'Rapid antigen test' };
  // With the definitions that the first edition found met.
  const cases = [
    [
      await judge('GI', ['Diarrhea'], {}, [gdh]),
      ['gastroenteritis', 'c-difficile'],
      'What did the C. difficile test find?',
    ],
    [
      await judge('Skin', ['Itching rash'], { infectionType: 'Scabies' }, [{ organism: 'Candida albicans' }]),
      ['scabies'],
      'Scabies needs',
    ],
    [
      await judge('Skin', RED, { temperature: 37.9, temperatureRoute: 'rectal' }),
      ['cellulitis'],
      '37.9 °C taken rectally is not a fever',
    ],
    [await judge('Skin', [...RED, 'Acute change in mental status']), ['cellulitis'], 'without a sudden onset'],
    [
      await judge('UTI', ['Painful urination'], {}, [{ source: 'Urine, catheter', colonyCount: 1000 }]),
      ['uti-without-catheter'],
      'How was the urine collected?',
    ],
    [await judge('GI', ['Vomiting']), ['gastroenteritis']],
  ];
  await database.write(async (sql) => {
    const store = new SqlStore(sql);
    for (const [{ id }, ruleIds] of cases)
      await store.put(caseRecord, [{ ...(await store.get(caseRecord, id)), ruleIds, rulesVersion: FIRST }]);
    await runUpgrade(sql, casesJudgedAgain, clock.now);
  });

  for (const [{ id, revision, ruleIds }] of cases)
    expect(await readCase(id)).toMatchObject({ revision, ruleIds, rulesVersion: SECOND });
  for (const [{ id, ruleIds }, was, why] of cases.slice(0, -1))
    expect((await readCase(id)).criteriaChange).toMatchObject({
      was: { ruleIds: was, rulesVersion: FIRST },
      became: { ruleIds },
      why: expect.stringContaining(why),
    });
  const { content } = await accepted(admin.post('/api/infection/search', { criteriaChanged: true, size: 20 }));
  expect(content.map(({ ruleIds }) => ruleIds).toSorted()).toEqual([[], [], [], [], ['gastroenteritis']]);
});

test('renaming every entry changes no verdict', async () => {
  const { judge, admin, listOf } = await openCriteriaWard();
  const zoster = { organism: 'Varicella-zoster virus', source: 'Skin', procedure: 'PCR' };
  const cases = [
    await judge('GI', ['Diarrhea'], { infectionType: 'C. difficile' }, [{ ...difficile, procedure: 'Toxin assay' }]),
    await judge('Skin', ['Blistering rash'], { infectionType: 'Herpes zoster' }, [zoster]),
    await judge('UTI', ['Rigors'], { infectionType: 'With catheter' }, [{ source: 'Urine, catheter' }]),
    await judge('UTI', ['Painful urination'], {}, [{}]),
  ];
  for (const list of ['sites', 'infectionTypes', 'organisms', 'labProcedures', 'labSources', 'labResults'])
    for (const { id } of await listOf(list))
      await accepted(admin.put(`/api/lists/${list}/${id}`, { displayText: `Entry ${id}` }));
  const judged = [];
  for (const { id } of cases) judged.push(await accepted(admin.post(`/api/infection/rules/validate/${id}`, {})));
  expect(judged).toMatchObject([
    { ruleIds: ['gastroenteritis', 'c-difficile'], episode: 'Primary' },
    { ruleIds: ['herpes'] },
    { ruleIds: ['uti-with-catheter'] },
    { ruleIds: ['uti-without-catheter'] },
  ]);
});

test('judges a case again when an entry that it holds comes to count as something else', async () => {
  const { judge, admin, readCase } = await openCriteriaWard();
  const add = async (list, entry) => (await accepted(admin.post(`/api/lists/${list}`, entry))).at(-1).id;
  const symptom = await add('symptoms', { displayText: 'The runs', siteId: 1, colorCode: 1, finding: null });
  const procedure = await add('labProcedures', { displayText: 'Lab panel 4' });
  const { id } = await judge('GI', [], { symptomIds: [symptom] }, [{ ...difficile, procedure: 'Lab panel 4' }]);
  await accepted(admin.put(`/api/lists/symptoms/${symptom}`, { finding: 'diarrhea' }));
  expect((await readCase(id)).ruleIds).toEqual(['gastroenteritis']);
  await accepted(admin.put(`/api/lists/labProcedures/${procedure}`, { countsAs: 'pcr' }));
  expect(await readCase(id)).toMatchObject({
    ruleIds: ['gastroenteritis', 'c-difficile'],
    criteriaChange: { cause: 'lists', was: { ruleIds: ['gastroenteritis'] } },
  });
});

test('judges a case again when its entry is renamed and given a meaning in one save', async () => {
  const { judge, admin, readCase } = await openCriteriaWard();
  const entry = (await accepted(admin.post('/api/lists/labProcedures', { displayText: 'Lab panel 4' }))).at(-1);
  const { id } = await judge('GI', ['Diarrhea'], {}, [{ ...difficile, procedure: 'Lab panel 4' }]);
  await accepted(admin.put(`/api/lists/labProcedures/${entry.id}`, { displayText: 'Stool panel', countsAs: 'pcr' }));
  expect((await readCase(id)).ruleIds).toEqual(['gastroenteritis', 'c-difficile']);
});

test.each([
  ['added', (admin) => admin.post('/api/lists/organisms', { displayText: 'Winter bug', countsAs: 'norovirus' })],
  ['renamed', (admin) => admin.put('/api/lists/organisms/23', { displayText: 'Winter bug' })],
])("judges a case again when an entry is %s to a result's own words, in any capitals", async (_, save) => {
  const { judge, admin, readCase } = await openCriteriaWard();
  const { id, ruleIds } = await judge('GI', ['Diarrhea'], {}, [{ ...difficile, organism: 'winter bug' }]);
  expect(ruleIds).toEqual(['gastroenteritis']);
  await accepted(save(admin));
  expect((await readCase(id)).ruleIds).toEqual(['gastroenteritis', 'norovirus']);
});
