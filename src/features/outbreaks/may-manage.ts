import { caseRights } from '../../domain/case-record/rights';
import { can } from '../../domain/core/rights';
import { keeps, type Workplace } from '../../ui/workplace';

export function mayManage(workplace: Workplace, { facilityId }: { facilityId: number }): boolean {
  return can(workplace.user, caseRights.modify) && keeps(workplace, facilityId);
}
