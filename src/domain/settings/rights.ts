import { anyRole, defineRights, every, member } from '../core/rights';

export const auditSiteRights = defineRights('auditSite', { open: every(member, anyRole('MA_AUDIT_READ')) });
