import { expect, test } from 'vitest';
import { caseRecord } from '../../src/domain/cases/case';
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
