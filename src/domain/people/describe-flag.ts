import { formatDate } from '../time/calendar';
import { acquiredLabels, carriageLabels, swabResultLabels, type Flag, type Swab } from './flags';

export function describeSwab({ date, result, site }: Swab, dateFormat: string): string {
  return [formatDate(date, dateFormat), site, swabResultLabels[result]].filter(Boolean).join(', ');
}

/** The days since the last positive on which every swab was negative. Swabs of one day are one set. */
function negativeSets(swabs: readonly Swab[]): number {
  const lastPositive = swabs.reduce(
    (last, { date, result }) => (result === 'positive' && date > last ? date : last),
    '',
  );
  return new Set(swabs.flatMap(({ date }) => (date > lastPositive ? date : []))).size;
}

function describeClearance(swabs: Flag['swabs']): string | undefined {
  if (!swabs?.length) return undefined;
  const sets = negativeSets(swabs);
  return sets === 0 ? 'Last swab positive' : `${sets} negative ${sets === 1 ? 'set' : 'sets'} of swabs in a row`;
}

/** What its label does not say, as short phrases. */
export function flagFacts(flag: Flag, dateFormat: string): string[] {
  const { kind, carriage, site, reason, startDate, endDate, acquired, reviewDate } = flag;
  return [
    carriage && carriageLabels[carriage],
    site,
    reason,
    `${kind === 'organism' ? 'First positive' : 'Since'} ${formatDate(startDate, dateFormat)}`,
    acquired && acquired !== 'unknown' && `Acquired ${acquiredLabels[acquired].toLowerCase()}`,
    describeClearance(flag.swabs),
    !endDate && reviewDate && `Review on ${formatDate(reviewDate, dateFormat)}`,
  ].filter((fact) => typeof fact === 'string');
}
