import { anyRole, defineRights, every, modifier, nurse } from '../core/rights';

export const personRights = defineRights('person', { read: nurse, modify: every(nurse, modifier) });
export const staffRights = defineRights('staff', { read: every(nurse, anyRole('ROLE_ADMIN_STAFF')) });
