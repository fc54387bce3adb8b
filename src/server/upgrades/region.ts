import { defaultMoments } from '../../domain/hand-hygiene/lists';
import { spelled } from '../../domain/lists/default-entries';
import { momentRecord } from '../../domain/lists/pick-lists';
import { offerBarrier } from '../../domain/register/barrier-type';
import { readSettings, SETTINGS_ID, settingsRecord } from '../../domain/settings/settings';
import type { Upgrade } from './upgrade';

const US_FIRST_MOMENT = spelled(defaultMoments.US[0] ?? '').code;

/**
 * Release 0.1.0 used the region once and kept no note of it. The first moment of hand hygiene shows it: its code outlives
 * a rename, while a home in either region may have chosen any date format.
 */
export const regionOfFirstRun: Upgrade = {
  migration: 2,
  summary: 'The settings record the region that was chosen at first run',
  async run({ store, change }) {
    if (!(await store.get(settingsRecord, SETTINGS_ID))) return;
    const region = (await store.get(momentRecord, 1))?.code === US_FIRST_MOMENT ? 'US' : 'Ontario';
    const settings = await readSettings(store);
    await change(async (context) => {
      await context.store.keepUp(settingsRecord, { ...settings, region, id: SETTINGS_ID });
      await offerBarrier(context.store);
    });
  },
};
