import { can } from '../../domain/core/permissions';
import { keeps, type Workplace } from '../../ui/workplace';

export function mayManage(workplace: Workplace, { facilityId }: { facilityId: number }): boolean {
  return can(workplace.user, 'case.modify') && keeps(workplace, facilityId);
}
