import { anyRole, defineRights, every, modifier, nurse } from '../core/rights';

export const alertRights = defineRights('alert', {
  // Of the roles that the lead's preset adds to the nurse's, this is the one that opens more of the inbox.
  lead: every(nurse, modifier, anyRole('ROLE_ADMIN_STAFF')),
});
