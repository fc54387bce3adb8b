import type { Code, ListName } from '../lists/define-list';
import { List, type Lists } from '../lists/list';

export type RapidLists = Lists<'labProcedures' | 'labSources' | 'labResults' | 'organisms'>;

export interface RapidResult {
  label: string;
  positive: boolean;
  /** What was found or, for a negative, looked for. */
  organism?: Code<'organisms'>;
  /** Says what was looked for, where no one organism does. */
  note?: string;
}

/** The tests that are read at the bedside, each with its possible results. */
export const RAPID_TESTS: { name: string; results: RapidResult[] }[] = [
  {
    name: 'COVID-19',
    results: [
      { label: 'Negative', positive: false, organism: 'sars-cov-2' },
      { label: 'Positive', positive: true, organism: 'sars-cov-2' },
    ],
  },
  {
    name: 'Influenza',
    results: [
      { label: 'Negative', positive: false, note: 'Tested for influenza A and B.' },
      { label: 'Positive A', positive: true, organism: 'influenza-a' },
      { label: 'Positive B', positive: true, organism: 'influenza-b' },
    ],
  },
  {
    name: 'RSV',
    results: [
      { label: 'Negative', positive: false, organism: 'rsv' },
      { label: 'Positive', positive: true, organism: 'rsv' },
    ],
  },
];

function offeredAs<Name extends ListName>(list: List<Name>, code: Code<Name>): string | null {
  const entry = list.entryFor(code);
  return entry && !entry.archived ? entry.displayText : null;
}

export interface RapidFields {
  procedure: string;
  source: string | null;
  result: string;
  organism: string | null;
}

/**
 * In the home's own words, or undefined if it has put away an entry that is needed. A home with no antigen test records
 * a point-of-care device, whose results are preliminary.
 */
export function rapidFields({ positive, organism: code }: RapidResult, lists: RapidLists): RapidFields | undefined {
  const antigen = offeredAs(lists.labProcedures, 'antigen');
  const procedure = antigen ?? offeredAs(lists.labProcedures, 'point-of-care');
  const found = positive ? 'positive' : 'negative';
  const result = offeredAs(lists.labResults, antigen ? found : `preliminary-${found}`);
  const organism = code ? offeredAs(lists.organisms, code) : null;
  if (!procedure || !result || (code && !organism)) return undefined;
  return { procedure, source: offeredAs(lists.labSources, 'nasal'), result, organism };
}

const NOTES = RAPID_TESTS.flatMap(({ results }) => results.flatMap(({ note }) => note ?? []));

/** What was typed stays, and the note of a result that was tapped before goes. */
export function notesWith({ note }: Pick<RapidResult, 'note'>, notes: string | null): string | null {
  const typed = NOTES.reduce((text, each) => text.replace(each, ''), notes ?? '').trim();
  return [note, typed].filter(Boolean).join(' ') || null;
}

/** What a negative rapid test looked for, where it names no organism. */
export const testedFor = (notes: string | null): string | undefined =>
  NOTES.find((note) => notes?.includes(note))
    ?.replace('Tested', 'tested')
    .replace(/\.$/, '');
