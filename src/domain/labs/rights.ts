import { anyRole, defineRights, every, modifier, nurse } from '../core/rights';

const read = every(nurse, anyRole('ROLE_LAB_RESULTS'));

export const labRights = defineRights('lab', { read, modify: every(read, modifier) });
// A feed writes what people here may not, so its account is as trusted as an infection-control lead's.
export const feedRights = defineRights('feed', { send: every(read, modifier, anyRole('ROLE_ADMIN_STAFF')) });
