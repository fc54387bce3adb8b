import { anyRole, defineRights, every, member } from '../core/rights';

export const auditRights = defineRights('audit', { read: every(member, anyRole('HCI_ADMIN', 'HCI_AUDIT_ADMIN')) });
