import { caseRights } from '../../domain/case-record/rights';
import { mayAt, type Workplace } from '../../ui/workplace';

export function mayManage(workplace: Workplace, { facilityId }: { facilityId: number }): boolean {
  return mayAt(workplace, caseRights.modify, facilityId);
}
