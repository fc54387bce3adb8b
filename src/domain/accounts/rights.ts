import { anyRole, defineRights, every, member, modifier } from '../core/rights';

export const accountRights = defineRights('account', {
  read: every(member, anyRole('UAM_READ', 'ROLE_UAM_ADMIN')),
  create: every(modifier, anyRole('UAM_CREATE', 'ROLE_UAM_ADMIN')),
  update: every(modifier, anyRole('UAM_UPDATE', 'ROLE_UAM_ADMIN')),
});

export const singleSignOnRights = defineRights('singleSignOn', {
  // Whoever chooses the provider can sign in as anyone, so it takes both kinds of administrator.
  manage: every(modifier, anyRole('HCI_ADMIN'), anyRole('UAM_UPDATE', 'ROLE_UAM_ADMIN')),
});
