import { anyRole, defineRights, every, member, modifier } from '../core/rights';

const read = every(member, anyRole('PPE_READ'));

export const ppeRights = defineRights('ppe', {
  read,
  record: every(read, modifier, anyRole('PPE_CREATE')),
  update: every(read, modifier, anyRole('PPE_UPDATE')),
  delete: every(read, modifier, anyRole('PPE_DELETE')),
  readComments: every(read, anyRole('PPE_READ_COMMENTS')),
});
