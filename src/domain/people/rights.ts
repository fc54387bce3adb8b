import { anyRole, defineRights, every, modifier, nurse } from '../core/rights';

export const personRights = defineRights('person', { read: nurse, modify: every(nurse, modifier) });
export const staffRights = defineRights('staff', { read: every(nurse, anyRole('ROLE_ADMIN_STAFF')) });

/** Declared this low because the shared views and the analyses need it too. */
export const caseRights = defineRights('case', { read: nurse, modify: every(nurse, modifier) });
