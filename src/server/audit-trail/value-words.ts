import { roleWords } from '../../domain/accounts/roles';
import { stayKindLabels } from '../../domain/census/stay';
import { formatDate, formatInstant } from '../../domain/core/calendar';
import { isPlainObject } from '../../domain/core/route';
import { textOf } from '../../domain/organization/pick-lists';
import { Places } from '../../domain/organization/places';
import type { Reference } from '../../domain/organization/reference';
import { staffCategoryLabels } from '../../domain/people/staff-category';

export type ValueWords = (field: string, value: unknown) => string;

const codes = new Map<string, string>([
  ...Object.entries(roleWords).map(([role, [name]]): [string, string] => [`roles ${role}`, name]),
  ['personType Client', 'Resident'],
  ...Object.entries(stayKindLabels).map(([kind, label]): [string, string] => [`kind ${kind}`, label]),
  ...Object.entries(staffCategoryLabels).flatMap(([code, label]) =>
    ['category', 'staffCategory'].map((field): [string, string] => [`${field} ${code}`, label]),
  ),
  ['status C', 'Active'],
  ['status D', 'Discharged'],
  ['status T', 'Transferred'],
]);

/** Shows a stored value as a screen would: ids by name, and dates in the configured format. */
export function valueWords(reference: Reference, timeZone: string): ValueWords {
  const { dateFormat } = reference.settings;
  const places = new Places(reference);
  const names = new Map<string, (id: number) => string | null | undefined>([
    ['facilityId', (id) => places.facilityName(id)],
    ['followedTo', (id) => places.facilityName(id)],
    ['facilities', (id) => places.facilityName(id)],
    ['unitId', (id) => places.unitName(id)],
    ['bedId', (id) => places.bed(id)?.label],
    ['siteId', (id) => textOf(reference.sites, id)],
    ['symptomId', (id) => textOf(reference.symptoms, id)],
    ['precautionId', (id) => textOf(reference.precautionTypes, id)],
    ['workerTypeId', (id) => textOf(reference.workerTypes, id)],
    ['momentId', (id) => textOf(reference.moments, id)],
    ['otherMomentId', (id) => textOf(reference.moments, id)],
    ['collectionDate', (time) => formatInstant(time, timeZone, dateFormat)],
  ]);

  const inWords: ValueWords = (field, value) => {
    if (Array.isArray(value)) return value.map((item) => inWords(field, item)).join(', ');
    if (isPlainObject(value)) {
      const parts = Object.entries(value)
        .filter(([name]) => name !== 'id')
        .map(([name, part]) => (/^\d+$/.test(name) ? `step ${name} ${inWords(name, part)}` : inWords(name, part)));
      return `(${parts.filter(Boolean).join(', ')})`;
    }
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (typeof value === 'number') return names.get(field.replace(/Ids$/, 'Id'))?.(value) || String(value);
    if (typeof value !== 'string') return '';
    if (
      /^date|Date$|^(expiry|reviewed|at|isolationStart|isolationEnd)$/.test(field) &&
      /^\d{4}-\d\d-\d\d/.test(value)
    ) {
      return value.includes('T') ? formatInstant(value, timeZone, dateFormat) : formatDate(value, dateFormat);
    }
    return codes.get(`${field} ${value}`) ?? value;
  };
  return inWords;
}
