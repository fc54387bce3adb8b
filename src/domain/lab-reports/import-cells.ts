import type { Cells } from '../imports/cells';
import { addDetails } from '../lab-reading/attach-details';
import { noDetails, type Finding, type ReadingLists } from '../lab-reading/order';
import { addNote, readCountCell, readOrganismCell, readResultCell, withOutcome } from '../lab-reading/read-cells';
import { drugIn, interpretationIn, type FindDrug } from '../lab-reading/read-susceptibility';
import { scan, telling } from '../lab-reading/scan';
import { labelOf } from '../lab-reading/subjects';
import type { ColonyCount } from '../labs/colony-count';
import { foundNothing } from '../labs/growth';
import { ORIGINAL_TEXT_LIMIT, type LabFields } from '../labs/lab';
import { resistanceAfter, type ResistanceTests } from '../lists/resistance';
import { listed } from '../list-matching/entries';
import { offered } from '../lists/pick-lists';
import { COLONY_UNITS } from './import-columns';

type Field = 'result' | 'organism' | 'procedure' | 'colonyCount' | 'colonyUnit' | 'resistance' | 'notes';

export type Growth = Partial<ColonyCount & Pick<LabFields, 'resistance' | 'originalText'>> &
  Record<'result' | 'organism', string | undefined>;

function resistanceIn(text: string, { organisms }: ReadingLists): ResistanceTests | undefined {
  const terms = telling(scan(text.slice(0, 250), organisms)).filter(
    ({ kind }) => !['comma', 'and', 'stop'].includes(kind),
  );
  const names = terms.flatMap((term) => (term.kind === 'resistance' ? (term.resistance ?? []) : []));
  if (/^(none|no|non|aucune?)$/i.test(text)) return {};
  return names.length === terms.length ? Object.fromEntries(names.map((name) => [name, true])) : undefined;
}

/** What a row found. Whatever is not understood is a problem of the row, which a person can settle in the preview. */
export function readGrowth(cells: Cells<Field>, lists: ReadingLists): Growth {
  const [{ values }, { organisms, labResults }, hasResults] = [cells.row, lists, cells.has('result')];
  // A list of isolates has no column of results.
  const named = cells.read('organism', (text) => readOrganismCell(text, organisms, hasResults), 'one organism');
  if (!named?.outcome) cells.required(hasResults ? 'result' : 'organism');
  const row = { named, test: values.procedure };
  const label = values.result && listed(offered(labResults.entries), values.result);
  const outcome = (['positive', 'pending', 'indeterminate'] as const).find((code) => labResults.is(label, code));
  const read = (text: string): Finding | undefined =>
    label
      ? withOutcome(outcome ?? (labResults.is(label, 'negative') ? 'negative' : undefined), row, organisms)
      : readResultCell(text, row, organisms);
  const finding =
    hasResults && (values.result || !named?.outcome)
      ? cells.read('result', read, named ? `one clear result for "${values.organism}"` : 'one clear lab result')
      : named && { ...named, outcome: named.outcome ?? 'positive' };

  const unit = cells.choice('colonyUnit', COLONY_UNITS);
  const count = cells.read(
    'colonyCount',
    (text) => readCountCell(text, unit),
    'one clear colony count, such as 100000 or >10^5',
  );
  const resistance =
    cells.read('resistance', (text) => resistanceIn(text, lists), 'a kind of resistance, such as ESBL') ?? {};
  if (!finding) return { result: undefined, organism: values.organism, ...count };
  if (!addDetails(finding, { ...noDetails(), count, resistance }))
    cells.problems.push({ field: 'colonyCount', message: 'The row gives two different colony counts.' });
  if (values.notes && !addNote(finding, values.notes, organisms) && !cells.has('resistance'))
    cells.problems.push({
      field: 'notes',
      message: 'The note speaks of resistance. Add a Resistance column that says which, if any.',
    });

  const result = label || (finding.outcome && labResults.labelFor(finding.outcome));
  const organism = finding.organism && labelOf(finding.organism, finding.resistance, organisms);
  const found = foundNothing(result ?? null, lists) ? [] : resistanceAfter(finding.resistance);
  const said = [values.result, values.organism, values.colonyCount];
  const kept = [result, organism, finding.count && String(finding.count.colonyCount)];
  return {
    result,
    organism,
    colonyUnit: unit,
    ...finding.count,
    resistance: found.length > 0 || values.resistance ? found : undefined,
    originalText: said.some((text, at) => text && text !== kept[at])
      ? said.filter(Boolean).join('; ').slice(0, ORIGINAL_TEXT_LIMIT)
      : undefined,
  };
}

/** Such as "Ciprofloxacin R; Nitrofurantoin S". */
export function readSusceptibilities(text: string, findDrug: FindDrug): LabFields['susceptibilities'] | undefined {
  const parts = text.split(/[;,]/).map((part) => /^(.{1,100})[ :=(](\p{L}+)\)?$/u.exec(part.trim()));
  const read = parts.flatMap((part) => {
    const [medicationId, result] = [drugIn(part?.[1] ?? '', findDrug)?.entry?.id, interpretationIn(part?.[2] ?? '')];
    return medicationId && result ? { medicationId, result } : [];
  });
  return read.length === parts.length ? read : undefined;
}
