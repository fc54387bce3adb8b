import { expect, test } from 'vitest';
import { momentRecord, precautionTypeRecord } from '../../src/domain/lists/pick-lists';
import { settingsRecord } from '../../src/domain/settings/settings';
import { SqlStore } from '../../src/server/database/sql-store';
import { listCodes } from '../../src/server/upgrades/list-codes';
import { regionOfFirstRun } from '../../src/server/upgrades/region';
import { runUpgrade } from '../../src/server/upgrades/upgrade';
import { accepted, openWard } from '../api/ward';

test.each([
  ['US', 'DD-MM-YYYY', false],
  ['Ontario', 'MM/DD/YYYY', true],
])(
  'a home that chose %s at first run follows its rules, though its dates are now %s',
  async (region, dateFormat, archived) => {
    const { admin, database, clock } = await openWard({ settings: { region } });
    await accepted(admin.put('/api/organization/settings', { dateFormat }));
    await accepted(admin.put('/api/lists/moments/1', { displayText: 'Going in' }));
    await database.write(async (sql) => {
      // As release 0.1.0 left them, with Enhanced Barrier archived.
      const store = new SqlStore(sql);
      const rewrite = async (type, fields) =>
        store.put(
          type,
          (await store.all(type)).map((each) => ({ ...each, ...fields(each) })),
        );
      await rewrite(settingsRecord, () => ({ region: undefined, barrierOrganisms: undefined }));
      await rewrite(momentRecord, () => ({ code: undefined, formerNames: undefined }));
      await rewrite(precautionTypeRecord, ({ id }) => ({ code: undefined, archived: id === 5 }));
      for (const upgrade of [listCodes, regionOfFirstRun]) await runUpgrade(sql, upgrade, clock.now);
    });
    const { settings, precautionTypes } = await accepted(admin.get('/api/organization/reference'));
    expect(settings).toMatchObject({ region, dateFormat, barrierOrganisms: [] });
    expect(precautionTypes[4]).toMatchObject({ displayText: 'Enhanced Barrier', archived });
  },
);
