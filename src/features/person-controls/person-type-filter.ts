import { can } from '../../domain/core/rights';
import { personType, personTypeLabels } from '../../domain/people/person';
import { staffRights } from '../../domain/people/rights';
import { labelOptions } from '../../ui/fields/options';
import type { ChoiceFilter } from '../../ui/filters/choice-filters';
import { useWorkplace } from '../../ui/workplace';

export const personTypeChoice = personType.nullable().catch(null);

/** It shows only to someone who may see staff. */
export function usePersonTypeFilter(): ChoiceFilter<{ personType: unknown }> {
  const hidden = !can(useWorkplace().user, staffRights.read);
  return { name: 'personType', label: 'Individual Type', options: labelOptions(personTypeLabels), hidden };
}
