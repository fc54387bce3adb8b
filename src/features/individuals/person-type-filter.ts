import { can } from '../../domain/core/permissions';
import { personType, personTypeLabels } from '../../domain/people/person';
import type { ChoiceFilter } from '../../ui/choice-filters';
import { labelOptions } from '../../ui/options';
import { useWorkplace } from '../../ui/workplace';

export const personTypeChoice = personType.nullable().catch(null);

/** It shows only to someone who may see staff. */
export function usePersonTypeFilter(): ChoiceFilter<{ personType: unknown }> {
  const hidden = !can(useWorkplace().user, 'staff.read');
  return { name: 'personType', label: 'Individual Type', options: labelOptions(personTypeLabels), hidden };
}
