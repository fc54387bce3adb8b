import { codeOfEntry } from '../lists/codes';
import type { Code } from '../lists/define-list';
import { chosen, type ListEntry } from '../lists/pick-lists';

const colors: Partial<Record<Code<'sites'>, string>> = {
  respiratory: '#1c7ed6',
  gi: '#2f9e44',
  bsi: '#e03131',
  uti: '#f2b705',
  skin: '#f06595',
  aro: '#212529',
  auti: '#f76707',
  eent: '#7048e8',
  screening: '#8d5524',
  ssi: '#15aabf',
};

/** The one palette for infection sites. Always show the name beside the colour. */
export function siteColor(site: string | number, sites: readonly ListEntry[]): string {
  return colors[codeOfEntry<'sites'>(chosen(sites, site)) ?? 'other'] ?? '#868e96';
}
