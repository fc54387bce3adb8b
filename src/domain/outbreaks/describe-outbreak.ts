import { formatPercent } from '../numbers/percent';
import { formatDate } from '../time/calendar';
import type { OutbreakFigures, Share } from './figures';
import type { OutbreakRow } from './outbreak-row';

export function statusOf({ confirmed }: OutbreakRow): string {
  return confirmed ? 'Confirmed' : 'Suspected';
}

/** What a screen and a report both say about an outbreak. */
export function outbreakFacts(row: OutbreakRow, dateFormat: string): [label: string, value: string | number | null][] {
  const date = (day: string | null): string | null => day && formatDate(day, dateFormat);
  return [
    ['Facility', row.facility],
    ['Scope', row.scope === 'Facility' ? 'Facility' : `Unit: ${row.scopeDetail.join(', ')}`],
    ['Infection Site', row.typeValue],
    ['Causative Organisms', row.organism.join(', ') || 'Not known'],
    ['Outbreak Status', statusOf(row)],
    ['Facility Status', row.facStatus],
    ['Case Number', row.caseNumber],
    ['First Case Date', date(row.firstCaseDate)],
    ['Declared Date', date(row.declaredDate)],
    ['Resolved Date', date(row.resolvedDate) ?? 'Not resolved'],
    ['Days in Outbreak', row.daysInOutbreak],
  ];
}

export function outbreakTexts(row: OutbreakRow): [label: string, value: string | null][] {
  return [
    ['Case Definition', row.caseDefinition],
    ['Notes', row.notes],
  ];
}

export interface Headline {
  label: string;
  value: string;
  note: string;
}

function headline(label: string, { part, of, percent }: Share, whole: string): Headline {
  const note = part > of ? `${part} ill: enter the number at risk` : `${part} of ${of} ${whole}`;
  return { label, value: formatPercent(percent), note };
}

export function outbreakRates(figures: OutbreakFigures): Headline[] {
  return [
    headline('Resident attack rate', figures.residentAttackRate, 'at risk'),
    headline('Staff attack rate', figures.staffAttackRate, 'at risk'),
    headline('Case fatality', figures.caseFatality, 'ill residents'),
    ...figures.vaccinated.map((share) => headline(`${share.vaccine} vaccinated`, share, 'residents')),
  ];
}

export const RATE_NOTES = [
  'An attack rate is the people who fell ill, of those at risk. Unless a number was typed, the residents at risk are the cases and everyone who lived in the affected area during the outbreak, and the staff at risk are the cases and everyone employed there on any of those days. Staff with no unit count on every unit.',
  'Case fatality is the ill residents whose case ended as Deceased, or who died of any cause with it open, or ended only by their leaving. A case is counted as hospitalized when it has a date for that, or it is its outcome.',
  'The declared date is day 1. Public health declares an outbreak, and declares it over.',
];
