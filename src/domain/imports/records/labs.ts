import { LAB_REASONS, labRecord, wasPerformed, type LabFields } from '../../labs/lab';
import { deleteLab, recordLab, updateLab } from '../../labs/lab-commands';
import { testDetails } from '../../labs/test-details';
import type { AnyEntry } from '../../organization/lists/entry';
import { readEntries, readLists } from '../../organization/lists/storage';
import { offered } from '../../organization/pick-lists';
import type { FieldSpec, ImportKind } from '../kind';
import { listed } from '../names/lists';
import { antimicrobialFinder } from '../names/medications';
import { cultureIn, organismIn, resultIn } from '../names/organisms';
import { Cells } from './cells';
import { findsTakenBack, isCorrectedAlready } from './lab-corrections';
import { bringUpToDate, CREATED, nthOf, Occurrences } from './matching';
import { ABOUT_PEOPLE, dated, SOMEONE, subjectFields, Subjects } from './subjects';

const fields = {
  ...subjectFields,
  labId: { headers: ['accession no', 'accession', 'specimen id', 'specimen no', 'lab no'] },
  collectionDate: dated(
    'date collected',
    'collected',
    'specimen date',
    'date of collection',
    'sample date',
    'test date',
    'date',
  ),
  cultureDate: dated('result date', 'date reported', 'reported', 'report date'),
  procedure: { headers: ['test', 'test type', 'test name'], choices: 'labProcedures' },
  source: { headers: ['specimen', 'specimen type', 'specimen source'], choices: 'labSources' },
  reason: { headers: [], choices: LAB_REASONS },
  result: { headers: ['lab result', 'test result'], choices: 'labResults' },
  organism: { headers: ['pathogen', 'isolate'], choices: 'organisms' },
  specimenMethod: { headers: [], choices: Object.values(testDetails.specimenMethod.answers) },
  difficileTest: { headers: ['c difficile test'], choices: Object.values(testDetails.difficileTest.answers) },
  colonyCount: { headers: [] },
  colonyUnit: { headers: [], choices: ['cfu/mL', 'cfu/L', '10^6 cfu/L'] },
  susceptibilities: { headers: ['sensitivities'] },
  notes: { headers: ['note', 'comments', 'comment'] },
} satisfies Record<string, FieldSpec>;

function answerCalled<Answer extends string>(answers: Record<Answer, string>): (text: string) => Answer | undefined {
  return (text) => (Object.keys(answers) as Answer[]).find((answer) => listed([answer, answers[answer]], text));
}

export const labs: ImportKind<keyof typeof fields> = {
  right: 'staff.read',
  fields,
  needs: [SOMEONE, ['collectionDate'], ['result', 'organism']],
  saves: { record: labRecord, listedBy: 'date' },
  reads: ABOUT_PEOPLE,
  async start(context, store) {
    const subjects = await Subjects.open(context, store);
    const { organisms, labResults, labProcedures, labSources } = await readLists(
      store,
      'organisms',
      'labResults',
      'labProcedures',
      'labSources',
    );
    const isPending = (result: string | undefined): boolean => labResults.is(result, 'pending');
    const lists = await readLists(store, 'labResults', 'labProcedures');
    const specimensRead = new Occurrences();
    const findDrug = antimicrobialFinder(await readEntries(store, 'medications'));

    /** Such as "Ciprofloxacin R; Nitrofurantoin S". */
    function readSusceptibilities(text: string): LabFields['susceptibilities'] | undefined {
      const parts = text
        .split(/[;,]/)
        .map((part) => /^(.*)[ :=(]([SIR])(?:usceptible|ensitive|ntermediate|esistant)?\)?$/.exec(part.trim()));
      const read = parts.flatMap((part) => {
        const medicationId = findDrug(part?.[1] ?? '')?.entry?.id;
        return medicationId ? { medicationId, result: part?.[2] as 'S' | 'I' | 'R' } : [];
      });
      return read.length === parts.length ? read : undefined;
    }

    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { labId, cultureDate, notes } = values;
        const collectionDate = cells.required('collectionDate') ?? '';
        const spelled = (entries: readonly AnyEntry[], text?: string): string | undefined =>
          text && (listed(offered(entries), text) ?? text);
        // A list of isolates has no column of results, and some laboratories put the organism in that column.
        const telling = values.result || (context.fields.has('result') && !values.organism) ? 'result' : 'organism';
        const read = (text: string): { result: string; organism: string | undefined } | undefined => {
          const known = listed(offered(labResults.entries), text);
          if (known) return { result: known, organism: undefined };
          const isOther = telling === 'organism' && !resultIn(text) && !/\band\b|[;&]/i.test(text);
          const said =
            cultureIn(organisms, text) ?? (isOther ? ({ result: 'positive', organism: text } as const) : undefined);
          return said && { ...said, result: labResults.labelFor(said.result) };
        };
        const growth = cells.required(telling) ? cells.read(telling, read, 'one clear lab result') : undefined;
        const result = growth?.result;
        const organism = values.organism
          ? (organismIn(organisms, values.organism) ?? values.organism)
          : growth?.organism;
        const shown = {
          labId,
          collectionDate: values.collectionDate,
          cultureDate,
          procedure: spelled(labProcedures.entries, values.procedure),
          source: spelled(labSources.entries, values.source),
          reason: cells.choice('reason', LAB_REASONS, true),
          result,
          organism:
            organism && !organisms.entryOf(organism) && resultIn(organism) === 'negative' ? undefined : organism,
          specimenMethod: cells.read(
            'specimenMethod',
            answerCalled(testDetails.specimenMethod.answers),
            'a way to take a specimen',
            true,
          ),
          difficileTest: cells.read(
            'difficileTest',
            answerCalled(testDetails.difficileTest.answers),
            'what a C. difficile test found',
            true,
          ),
          colonyCount: cells.number('colonyCount'),
          colonyUnit: cells.choice('colonyUnit', ['cfu/mL', 'cfu/L', '10^6 cfu/L'] as const),
          notes,
        };
        const wanted = {
          ...shown,
          susceptibilities: cells.read(
            'susceptibilities',
            readSusceptibilities,
            'a list such as "Ciprofloxacin R; Nitrofurantoin S"',
          ),
        };
        const key = [collectionDate, labId, shown.source, shown.procedure];

        return subjects.draft(row, cells, {
          shown: { ...shown, susceptibilities: values.susceptibilities },
          key: [...key, shown.organism],
          async save(personId, ledger, place) {
            const ofSpecimen = (await ledger.store.find(labRecord, 'personId', personId)).filter((lab) =>
              [lab.collectionDate, lab.labId, lab.source, lab.procedure].every(
                (part, at) => part === (key[at] ?? part),
              ),
            );
            const isFirstRow = specimensRead.next(personId, ...key) === 0;
            if (isCorrectedAlready(shown, ofSpecimen, lists)) return { outcome: 'unchanged', notes: [] };
            const takenBack = isFirstRow ? findsTakenBack(shown, ofSpecimen, lists) : [];
            if (takenBack.some((lab) => (lab.cultureDate ?? '') > (cultureDate ?? '9')))
              return { outcome: 'unchanged', notes: [{ message: 'A later result is here already.' }] };
            const existing =
              nthOf(
                ofSpecimen.filter((lab) => lab.organism === (shown.organism ?? null)),
                place,
              ) ??
              takenBack[0] ??
              ofSpecimen.find((lab) => lab.active && isPending(lab.result) && !isPending(result));
            // An older file must not take back a result that has come since.
            const answered = isPending(result) && ofSpecimen.some((lab) => !isPending(lab.result));
            if (answered && !isPending(existing?.result)) return { outcome: 'unchanged', notes: [] };
            const came = {
              ...wanted,
              cultureDate: cultureDate ?? existing?.cultureDate ?? (isPending(result) ? undefined : collectionDate),
            };
            for (const { id } of takenBack.filter((lab) => lab !== existing)) await ledger.perform(deleteLab, { id });
            if (existing) return bringUpToDate(existing, came, (changes) => ledger.perform(updateLab, changes));
            const performed = wasPerformed(result ?? null, labResults);
            await ledger.perform(recordLab, {
              ...came,
              personId,
              automaticLabId: !labId,
              procedure: shown.procedure ?? labProcedures.labelFor('unknown'),
              source: shown.source ?? (performed ? labSources.labelFor('other') : undefined),
              reason: shown.reason ?? (performed ? 'Not Selected' : undefined),
            });
            return CREATED;
          },
        });
      },
    };
  },
};
