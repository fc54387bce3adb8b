import { personRecord } from '../../domain/people/person';
import { appendCommit } from '../commits/feed';
import { hasHadCatheter, keepFormerCatheters } from '../commits/former-catheters';
import type { Upgrade } from './upgrade';

export const formerCatheters: Upgrade = {
  migration: 10,
  summary: 'Kept the catheter days of residents who have moved to another facility',
  async run({ sql, store }) {
    const writes = await keepFormerCatheters(sql, (await store.all(personRecord)).filter(hasHadCatheter));
    if (writes.length > 0) await appendCommit(sql, writes);
  },
};
