import { caseRights } from '../../domain/people/rights';
import { mayAt, type Workplace } from '../../ui/workplace';

export function mayManage(workplace: Workplace, { facilityId }: { facilityId: number }): boolean {
  return mayAt(workplace, caseRights.modify, facilityId);
}
