import { Switch } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { can } from '../../domain/core/rights';
import { LAB_REASONS } from '../../domain/labs/lab';
import { labFilter } from '../../domain/labs/lab-filter';
import { personStatus, personType, personTypeLabels, statusLabels } from '../../domain/people/person';
import { staffRights } from '../../domain/people/rights';
import { entryOptions, labelOptions, textOptions } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { dateChoice, DateRangeFilter } from '../../ui/filters/date-range-filter';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { locationChips, locationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import type { UrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { useNameOptions } from '../lists';

const texts = z.array(z.string()).catch([]);

export const filterSchema = z.object({
  location: locationChoice,
  dates: dateChoice.refine((dates): boolean => dates !== 'All dates').catch('Current month'),
  site: z.array(z.int()).catch([]),
  organism: texts,
  result: texts,
  source: texts,
  procedure: texts,
  reason: texts,
  personType: personType.nullable().catch(null),
  clientStatus: z.array(personStatus).catch([]),
  recent: z.boolean().catch(false),
  sort: labFilter.shape.sort.unwrap().catch('cultureDate'),
});

type Values = z.output<typeof filterSchema>;

const nameLabels = { firstName: 'First Name', lastName: 'Last Name' };
const NAME_PARTS = ['firstName', 'lastName'] as const;

/** Apart from the other filters, because a name must stay out of the address. */
export type Names = Record<(typeof NAME_PARTS)[number], string>;
export const ANY_NAME: Names = { firstName: '', lastName: '' };

interface Props {
  filters: UrlFilters<Values>;
  names: Names;
  onNames: (names: Names) => void;
}

export function LabFilters({ filters, names, onNames }: Props): ReactElement {
  const workplace = useWorkplace();
  const { values, set, reset, typed, setTyped } = filters;
  const { location, dates, recent } = values;
  const { fields, chips } = choiceFilters<Values>(
    [
      { name: 'site', label: 'Infection Site', options: entryOptions(workplace.sites) },
      { name: 'organism', label: 'Organism', options: useNameOptions('organisms') },
      { name: 'result', label: 'Result', options: useNameOptions('labResults') },
      { name: 'source', label: 'Source', options: useNameOptions('labSources'), namedOnChip: true },
      { name: 'procedure', label: 'Procedure', options: useNameOptions('labProcedures') },
      { name: 'reason', label: 'Reason', options: textOptions(LAB_REASONS), namedOnChip: true },
      {
        name: 'personType',
        label: 'Individual Type',
        options: labelOptions(personTypeLabels),
        hidden: !can(workplace.user, staffRights.read),
      },
      { name: 'clientStatus', label: 'Individual Status', options: labelOptions(statusLabels), namedOnChip: true },
    ],
    values,
    set,
  );
  const namesGiven = NAME_PARTS.filter((part) => names[part].trim());

  function resetAll(): void {
    reset?.();
    onNames(ANY_NAME);
  }

  return (
    <FilterBar
      onReset={reset || namesGiven.length > 0 ? resetAll : undefined}
      chips={[
        ...locationChips(location, workplace, (choice) => set({ location: choice })),
        ...namesGiven.map((part) => ({
          label: `${nameLabels[part]}: ${names[part]}`,
          remove: () => onNames({ ...names, [part]: '' }),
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
              value={names[part]}
              onChange={(event) => onNames({ ...names, [part]: event.currentTarget.value })}
            />
          ))}
          <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
          {fields}
          <Switch
            mt="auto"
            label="Most recent for each person"
            checked={recent}
            onChange={(event) => set({ recent: event.currentTarget.checked })}
          />
        </>
      }
    >
      <SearchField label="Search by name, ID, room or lab ID" value={typed} onChange={setTyped} />
      <DateRangeFilter
        label="Culture date"
        required
        value={dates}
        facilityId={location.facilityId}
        onChange={(choice) => set({ dates: choice })}
      />
    </FilterBar>
  );
}
