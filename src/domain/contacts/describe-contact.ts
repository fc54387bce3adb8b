import { formatDate } from '../time/calendar';
import type { ContactRow } from './contact-row';

export const addedAsLabels = {
  tableMate: 'Table-mate',
  care: 'Gave or received care',
  other: 'Other close contact',
} as const;

export const howLabels = { roommate: 'Roommate', ...addedAsLabels } as const;

export const swabLabels = { notNeeded: 'Not needed', due: 'Due', taken: 'Taken' } as const;

export const stateLabels: Record<ContactRow['state'], string> = {
  watching: 'Being watched',
  over: 'Watch over',
  case: 'Became a case',
  carrier: 'Now a carrier',
  died: 'Died',
  left: 'No longer here',
  setAside: 'Set aside',
  sourceDeleted: 'Source deleted',
};

export function describeSwab({ swabState, swabResult, swabDate }: ContactRow, dateFormat: string): string | null {
  const on = (date: string): string => formatDate(date, dateFormat);
  if (swabResult) return `Swab of ${on(swabResult.collectionDate)}: ${swabResult.result}`;
  if (!swabDate) return null;
  return swabState === 'due' ? `Swab due ${on(swabDate)}` : `Swab taken ${on(swabDate)}, no result entered`;
}

export function describeExposure(
  { sharesRoom, exposedUntil }: Pick<ContactRow, 'sharesRoom' | 'exposedUntil'>,
  dateFormat: string,
): string {
  return sharesRoom ? 'Still shares the room' : `Last exposure ${formatDate(exposedUntil, dateFormat)}`;
}

export function describeWatch({ state, watchEnds }: ContactRow, dateFormat: string): string | null {
  const date = formatDate(watchEnds, dateFormat);
  if (state === 'over') return `Watched until ${date}`;
  return state === 'watching' || state === 'left' ? `Watch until ${date}` : null;
}

export function describeSickCall({ sickCall }: ContactRow, dateFormat: string): string | null {
  return sickCall && `Sick call: ${sickCall.symptoms}, onset ${formatDate(sickCall.onsetDate, dateFormat)}`;
}
