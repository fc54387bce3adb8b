import { useWorkplace } from '../../ui/workplace';

export function useKeptFacilityIds(): number[] {
  return useWorkplace().keptFacilities.map(({ id }) => id);
}
