import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';

const PARAMETER = 'sectionFilters';

/** The usual kinds of filter, each with its default. */
export const filterOf = {
  ids: z.array(z.int()).catch([]),
  texts: z.array(z.string()).catch([]),
  yesOrNo: z.boolean().nullable().catch(null),
};

export function parseFilters(text: string | null): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

/** The part of an address that opens a page with these filters. */
export function searchWith(filters: object): string {
  return `?${new URLSearchParams({ [PARAMETER]: JSON.stringify(filters) }).toString()}`;
}

export interface UrlFilters<Values> {
  values: Values;
  set: (changes: Partial<Values>) => void;
  /** The search box, which is kept out of the address. */
  typed: string;
  setTyped: (text: string) => void;
  /** Undefined while every filter is at its default. */
  reset: (() => void) | undefined;
}

/**
 * Filters that survive a reload and can be bookmarked. Give every field a `.catch(default)`, so that an old or edited
 * link still opens. A resident's name never belongs here: addresses stay in the browser's history.
 */
export function useUrlFilters<Schema extends z.ZodObject>(schema: Schema): UrlFilters<z.output<Schema>> {
  const [search, setSearch] = useSearchParams();
  const [typed, setTyped] = useState('');
  const defaults: Record<string, unknown> = schema.parse({});

  function store(values: Record<string, unknown>): void {
    const changed = Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]),
    );
    setSearch(changed.length > 0 ? { [PARAMETER]: JSON.stringify(Object.fromEntries(changed)) } : {}, {
      replace: true,
    });
  }

  function reset(): void {
    store({});
    setTyped('');
  }

  return {
    typed,
    setTyped,
    values: schema.parse(parseFilters(search.get(PARAMETER))),
    // Read from the address bar, which is ahead of this render when two changes come close together.
    set: (changes) => store({ ...parseFilters(new URLSearchParams(location.search).get(PARAMETER)), ...changes }),
    reset: search.has(PARAMETER) || typed ? reset : undefined,
  };
}
