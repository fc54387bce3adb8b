import type { ReactElement } from 'react';
import { z } from 'zod';
import { LAB_REASONS } from '../../domain/labs/lab';
import { labFilter } from '../../domain/labs/lab-filter';
import { personStatus, statusLabels } from '../../domain/people/person';
import { entryOptions, labelOptions, textOptions } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { dateChoice, DateRangeFilter } from '../../ui/filters/date-range-filter';
import { FilterBar, SearchField, SwitchFilter } from '../../ui/filters/filter-bar';
import { locationChips, locationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { filterOf, type UrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { useNameOptions } from '../lists';
import { personTypeChoice, usePersonTypeFilter } from '../person-controls';

const { ids, texts } = filterOf;

export const filterSchema = z.object({
  location: locationChoice,
  dates: dateChoice.refine((dates): boolean => dates !== 'All dates').catch('Current month'),
  site: ids,
  organism: texts,
  result: texts,
  source: texts,
  procedure: texts,
  reason: texts,
  personType: personTypeChoice,
  clientStatus: z.array(personStatus).catch([]),
  recent: z.boolean().catch(false),
  sort: labFilter.shape.sort.unwrap().catch('cultureDate'),
});

const nameLabels = { firstName: 'First Name', lastName: 'Last Name' };
const NAME_PARTS = ['firstName', 'lastName'] as const;

/** Apart from the other filters, because a name must stay out of the address. */
export const ANY_NAME = { firstName: '', lastName: '' };

type Values = z.output<typeof filterSchema> & typeof ANY_NAME;

export function LabFilters({ filters }: { filters: UrlFilters<Values> }): ReactElement {
  const workplace = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = filters;
  const { location, recent } = values;
  const { fields, chips } = choiceFilters<Values>(
    [
      { name: 'site', label: 'Infection Site', options: entryOptions(workplace.sites) },
      { name: 'organism', label: 'Organism', options: useNameOptions('organisms') },
      { name: 'result', label: 'Result', options: useNameOptions('labResults') },
      { name: 'source', label: 'Source', options: useNameOptions('labSources'), namedOnChip: true },
      { name: 'procedure', label: 'Procedure', options: useNameOptions('labProcedures') },
      { name: 'reason', label: 'Reason', options: textOptions(LAB_REASONS), namedOnChip: true },
      usePersonTypeFilter(),
      { name: 'clientStatus', label: 'Individual Status', options: labelOptions(statusLabels), namedOnChip: true },
    ],
    values,
    set,
  );
  const namesGiven = NAME_PARTS.filter((part) => values[part].trim());

  return (
    <FilterBar
      onReset={reset}
      chips={[
        ...locationChips(location, workplace, bind('location').onChange),
        ...namesGiven.map((part) => ({
          label: `${nameLabels[part]}: ${values[part]}`,
          remove: () => set({ [part]: '' }),
        })),
        ...chips,
        ...(recent ? [{ label: 'Most recent only', remove: () => set({ recent: false }) }] : []),
      ]}
      more={
        <>
          {NAME_PARTS.map((part) => (
            <TextField
              key={part}
              label={nameLabels[part]}
              maxLength={250}
              value={values[part]}
              onChange={(event) => set({ [part]: event.currentTarget.value })}
            />
          ))}
          <LocationFilter {...bind('location')} />
          {fields}
          <SwitchFilter label="Most recent for each person" {...bind('recent')} />
        </>
      }
    >
      <SearchField label="Search by name, ID, room or lab ID" value={typed} onChange={setTyped} />
      <DateRangeFilter label="Culture date" required facilityId={location.facilityId} {...bind('dates')} />
    </FilterBar>
  );
}
