import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { filtersIn, searchWith } from './address-filters';
import { useChosenPlace } from './chosen-place';
import { isSamePlace } from './location-choice';

/** The usual kinds of filter, each with its default. */
export const filterOf = {
  ids: z.array(z.int()).catch([]),
  texts: z.array(z.string()).catch([]),
  yesOrNo: z.boolean().nullable().catch(null),
};

/** What a control needs to show and change one filter. */
export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

type Bind<Values> = <Name extends keyof Values>(name: Name) => Bound<Values[Name]>;

export function binding<Values>(values: Values, set: (changes: Partial<Values>) => void): Bind<Values> {
  return (name) => ({ value: values[name], onChange: (value) => set({ [name]: value } as unknown as Partial<Values>) });
}

export interface UrlFilters<Values> {
  values: Values;
  set: (changes: Partial<Values>) => void;
  bind: Bind<Values>;
  /** The search box, which is kept out of the address. */
  typed: string;
  setTyped: (text: string) => void;
  /** Undefined while every filter is at its default. */
  reset: (() => void) | undefined;
}

/**
 * Filters that survive a reload and can be bookmarked. Give every field a `.catch(default)`, so that an old or edited
 * link still opens. A name never belongs in `schema`, because addresses stay in the browser's history: put it in
 * `unlisted`, with its default, and it is kept in memory alone. A filter called `location` is the user's chosen place.
 */
export function useUrlFilters<Schema extends z.ZodObject, Unlisted extends object = object>(
  schema: Schema,
  unlisted = {} as Unlisted,
): UrlFilters<z.output<Schema> & Unlisted> {
  const [{ search }, navigate] = [useLocation(), useNavigate()];
  const { place, usual } = useChosenPlace();
  const [typed, setTyped] = useState('');
  const [kept, setKept] = useState(unlisted);
  const defaults: Record<string, unknown> = schema.parse({});
  const hasPlace = 'location' in schema.shape;

  function store(values: Record<string, unknown>): void {
    const changed = Object.entries(values).filter(
      ([name, value]) => name === 'location' || JSON.stringify(value) !== JSON.stringify(defaults[name]),
    );
    void navigate({ search: searchWith(Object.fromEntries(changed)) }, { replace: true });
  }

  function set(changes: object): void {
    const part = (isUnlisted: boolean): object =>
      Object.fromEntries(Object.entries(changes).filter(([name]) => name in unlisted === isUnlisted));
    const [own, listed] = [part(true), part(false)];
    if (Object.keys(own).length > 0) setKept((before) => ({ ...before, ...own }));
    if (Object.keys(listed).length === 0) return;
    // Read from the address bar, which is ahead of this render when two changes come close together.
    store({ ...filtersIn(location.search), ...listed });
  }

  // The facility is where the user is, and not a filter, so a reset leaves it.
  const facilityAlone = { facilityId: usual.facilityId };
  const isNarrowed = hasPlace && !isSamePlace(place, facilityAlone);

  function reset(): void {
    store(isNarrowed ? { location: facilityAlone } : {});
    setTyped('');
    setKept(unlisted);
  }

  const inAddress = filtersIn(search);
  const values = { ...schema.parse(inAddress), ...(hasPlace && { location: place }), ...kept };
  const isChanged =
    isNarrowed ||
    Object.keys(inAddress).some((name) => name !== 'location') ||
    typed !== '' ||
    JSON.stringify(kept) !== JSON.stringify(unlisted);
  return { values, set, bind: binding(values, set), typed, setTyped, reset: isChanged ? reset : undefined };
}
