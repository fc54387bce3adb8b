import { placeGroupingLabels, placeGroupings } from '../analysis/groups';
import { NO_RATE, showInterval } from '../analysis/summary-tables';
import { formatPercent, percent } from '../numbers/percent';
import { fullName } from '../people/person';
import type { Reference } from '../reference/reference';
import { dateCell, tableOf, type Table } from '../reports/report';
import type { CatheterFigures, CatheterUse, CatheterUti } from './catheter-use';

export const CATHETER_METHOD = [
  'A catheter day is a night in the home with an indwelling urethral catheter, from the flags on residents. Utilisation is catheter days as a share of resident days, both from the stays.',
  'A catheter-associated UTI (CAUTI) is a resident UTI that began when a catheter had been in for more than 2 days, and was still in on that day or the day before. The flags decide, not the type of the case.',
];

/** To one decimal, as every percentage is. */
export const utilisationPercent = ({ utilisation, catheterDays, residentDays }: CatheterFigures): number | null =>
  utilisation === null ? null : percent(catheterDays, residentDays);

export const showUtilisation = (figures: CatheterFigures): string =>
  figures.utilisation === null ? NO_RATE : formatPercent(utilisationPercent(figures));

export const showRate = ({ rate }: CatheterFigures): string => rate?.toFixed(2) ?? NO_RATE;

export function howCounted({ isCounted, disagrees }: CatheterUti): string {
  if (!isCounted) return 'No: no flag of more than 2 days';
  return disagrees ? 'Yes, although its type disagrees' : 'Yes';
}

export const isEmpty = ({ totals, cases }: CatheterUse): boolean => totals.total.catheterDays + cases.length === 0;

export type LabelledFigures = CatheterFigures & { label: string };

export const byPeriod = ({ columns, totals }: CatheterUse): LabelledFigures[] =>
  totals.cells.map((cell, at) => ({ ...cell, label: columns[at]?.label ?? '' }));

export const byPlace = ({ places }: CatheterUse): LabelledFigures[] =>
  places.map(({ label, total }) => ({ ...total, label }));

export const placeHeading = (groupBy: unknown): string =>
  placeGroupingLabels[groupBy === 'facility' ? 'facility' : 'unit'];

export function figuresTable(title: string, heading: string, rows: LabelledFigures[], { totals }: CatheterUse): Table {
  return tableOf<LabelledFigures>(
    title,
    [
      [heading, ({ label }) => label],
      ['Catheter Days', ({ catheterDays }) => catheterDays],
      ['Resident Days', ({ residentDays }) => residentDays],
      [
        'Utilisation',
        (row) => {
          const share = utilisationPercent(row);
          return share === null ? NO_RATE : { percent: share };
        },
      ],
      ['CAUTIs', ({ infections }) => infections],
      ['Per 1,000 Catheter Days', ({ rate }) => (rate === null ? NO_RATE : { decimal: rate })],
      ['95% Interval', showInterval],
    ],
    rows,
    { ...totals.total, label: totals.label },
  );
}

/** What the page shows, for its workbook. */
export function catheterTables(use: CatheterUse, groupBy: string, { places }: Reference): Table[] {
  const [heading, { unit }] = [placeHeading(groupBy), placeGroupings(places)];
  return [
    figuresTable('Catheters', 'Period', byPeriod(use), use),
    ...(use.places.length > 0 ? [figuresTable(`Catheters by ${heading}`, heading, byPlace(use), use)] : []),
    tableOf<CatheterUti>(
      'Catheter UTIs',
      [
        ['Name', ({ person }) => (person ? fullName(person) : 'Now at another facility')],
        ['Onset Date', ({ onsetDate }) => dateCell(onsetDate)],
        ['Unit', (row) => unit(row).label],
        ['Type', ({ infectionType }) => infectionType],
        ['In the Rate', howCounted],
      ],
      use.cases,
    ),
  ];
}
