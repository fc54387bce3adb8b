import { z } from 'zod';

const PARAMETER = 'sectionFilters';

export function parseFilters(text: string | null): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

export function filtersIn(search: string): Record<string, unknown> {
  return parseFilters(new URLSearchParams(search).get(PARAMETER));
}

/** The part of an address that opens a page with these filters. */
export function searchWith(filters: object): string {
  const text = JSON.stringify(filters);
  return text === '{}' ? '' : `?${new URLSearchParams({ [PARAMETER]: text }).toString()}`;
}
