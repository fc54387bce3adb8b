import { catalogue } from '../../domain/catalogue';
import { inWords } from '../../domain/text/matching';
import { formatDate } from '../../domain/time/calendar';

const offers = [...catalogue.imports.values()];
const labels = new Map([
  ['unitId', 'Unit'],
  ['unitIds', 'Units'],
  ['bedId', 'Bed'],
  ...offers.flatMap(({ fieldLabels = {} }) => Object.entries(fieldLabels)),
]);
const codeLabels = new Map(offers.flatMap((offer) => Object.entries(offer.codeLabels ?? {})));

export const labelOf = (field: string): string => labels.get(field) ?? inWords(field).replace(/ id$/, ' ID');

export function inPlainWords(field: string, value: string): string {
  // The month is named, because this is where a swapped day and month must show.
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return formatDate(value, 'D MMM YYYY');
  return codeLabels.get(field)?.[value] ?? value.replace(/^true$/, 'Yes').replace(/^false$/, 'No');
}
