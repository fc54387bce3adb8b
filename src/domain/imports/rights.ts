import { anyRole, defineRights, every, modifier, nurse } from '../core/rights';

const lead = every(nurse, anyRole('ROLE_ADMIN_STAFF'));

/** Each kind of file needs its own right too. */
export const importRights = defineRights('import', {
  run: every(modifier, (roles) => roles.includes('HCI_ADMIN') || lead(roles)),
});
