import { administrator, anyRole, defineRights, every, modifier, nurse } from '../core/rights';

export const outbreakRights = defineRights('outbreak', {
  configure: every(nurse, modifier, anyRole('ROLE_ADMIN_STAFF'), administrator),
});
