import { Select } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { can } from '../../domain/core/rights';
import { FACILITY_TYPES, realUnits, type Facility } from '../../domain/places/places';
import { facilityRights } from '../../domain/places/rights';
import { useWorkplace } from '../workplace';
import { choose, facilitiesIn, type Level, type LocationChoice } from './location-choice';

const ALL = '*';
const DEBOUNCE_MS = 500;

type Option = { value: string | number; label: string };

const distinct = (names: (string | null)[]): Option[] =>
  [...new Set(names)].flatMap((name) => (name === null ? [] : [{ value: name, label: name }]));

/** One select for each level that offers a choice. It lays out in its parent's grid. */
export function LocationFilter({
  value,
  onChange,
  atOnce,
}: {
  /** For a choice that a button acts on, which may be tapped straight after. */
  atOnce?: boolean;
  value: LocationChoice;
  onChange: (choice: LocationChoice) => void;
}): ReactElement {
  const { user, facilities, units, places } = useWorkplace();
  const [pending, setPending] = useState<{ over: string; choice: LocationChoice }>();
  const emit = useDebouncedCallback(onChange, { delay: atOnce ? 0 : DEBOUNCE_MS, flushOnUnmount: true });
  const over = JSON.stringify(value);
  if (pending && pending.over !== over) setPending(undefined);
  const choice = pending?.choice ?? value;

  const within = (level: Level): Facility[] => facilitiesIn(choose(choice, level), facilities);
  const levels: [Level, string, Option[]][] = [
    ['type', 'Type', can(user, facilityRights.filterByType) ? distinct([...FACILITY_TYPES]) : []],
    ['category', 'Category', distinct(within('category').map((facility) => facility.category))],
    [
      'subCategory',
      'Sub-category',
      choice.category ? distinct(within('subCategory').map((facility) => facility.subCategory)) : [],
    ],
    [
      'facilityId',
      'Facility',
      facilities.length > 1
        ? within('facilityId').map(({ id, displayText }) => ({ value: id, label: displayText }))
        : [],
    ],
    [
      'unitId',
      'Unit',
      within('unitId')
        .flatMap(({ id }) => realUnits(units, id))
        .map(({ id }) => ({ value: id, label: places.distinctUnitName(id) })),
    ],
  ];

  return (
    <>
      {levels
        .filter(([, , options]) => options.length > 0)
        .map(([level, label, options]) => (
          <Select<string | number>
            key={level}
            label={label}
            searchable={level === 'facilityId'}
            allowDeselect={false}
            data={[{ value: ALL, label: 'All' }, ...options]}
            value={choice[level] ?? ALL}
            onChange={(picked) => {
              const next = choose(choice, level, picked === ALL || picked === null ? undefined : picked);
              setPending({ over, choice: next });
              emit(next);
            }}
          />
        ))}
    </>
  );
}
