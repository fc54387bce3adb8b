import { anyRole, defineRights, every, member, modifier } from '../core/rights';

export const observationRights = defineRights('observation', {
  read: member,
  record: every(modifier, anyRole('ROLE_HH_OBSERVER', 'ROLE_HH_WEB_OBSERVER', 'ROLE_HH_ADMIN')),
  editAny: every(modifier, anyRole('ROLE_HH_WEB_OBSERVER', 'ROLE_HH_ADMIN')),
  readComments: every(member, anyRole('ROLE_HH_ADMIN')),
  setQuota: every(modifier, anyRole('ROLE_HH_ADMIN', 'HCI_ADMIN')),
});
