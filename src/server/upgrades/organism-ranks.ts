import { caseRecord } from '../../domain/case-record/case';
import { oneToARank } from '../../domain/cases/case-rules';
import type { Upgrade } from './upgrade';

export const organismRanks: Upgrade = {
  migration: 2,
  summary: 'A case has one organism of each rank',
  async run({ store, change }) {
    for (const infection of await store.all(caseRecord)) {
      if (infection.organismDetails.length < 2) continue;
      const organismDetails = oneToARank(infection.organismDetails);
      await change((context) => context.store.keepUp(caseRecord, { ...infection, organismDetails }));
    }
  },
};
