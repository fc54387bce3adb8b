import { anyRole, defineRights, every, modifier } from '../core/rights';

export const deviceRights = defineRights('device', { manage: every(modifier, anyRole('HCI_ADMIN', 'HCI_ADMIN_USER')) });
