import { anyRole, defineRights, every } from '../core/rights';

export const facilityRights = defineRights('facility', {
  filterByType: every(anyRole('ROLE_LTC'), anyRole('ROLE_RET')),
});
