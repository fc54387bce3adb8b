import { anyRole, defineRights, every, member, modifier } from '../core/rights';

export const planRights = defineRights('compliance', {
  read: every(member, anyRole('CC_READ')),
  modify: every(modifier, anyRole('CC_READ')),
});
