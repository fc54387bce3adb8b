import { READING_LISTS } from '../../lab-reading/order';
import { LAB_REASONS, labRecord, wasPerformed } from '../../labs/lab';
import { recordLab } from '../../labs/lab-commands';
import { describeResistance } from '../../labs/resistance';
import { testDetails } from '../../labs/test-details';
import { listed } from '../../list-matching/entries';
import { antimicrobialFinder } from '../../list-matching/medications';
import type { AnyEntry } from '../../lists/entry';
import { offered } from '../../lists/pick-lists';
import { readLists } from '../../lists/storage';
import { staffRights } from '../../people/rights';
import type { FieldSpec, ImportKind } from '../kind';
import { Cells } from './cells';
import { COLONY_UNITS, readGrowth, readSusceptibilities } from './lab-cells';
import { correctLab } from './lab-corrections';
import { CREATED } from './matching';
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
  colonyUnit: { headers: [], choices: COLONY_UNITS },
  resistance: { headers: ['resistance mechanism', 'mechanism'] },
  susceptibilities: { headers: ['sensitivities'] },
  notes: { headers: ['note', 'comments', 'comment'] },
} satisfies Record<string, FieldSpec>;

function answerCalled<Answer extends string>(answers: Record<Answer, string>): (text: string) => Answer | undefined {
  return (text) => (Object.keys(answers) as Answer[]).find((answer) => listed([answer, answers[answer]], text));
}

export const labs: ImportKind<keyof typeof fields> = {
  right: staffRights.read,
  fields,
  needs: [SOMEONE, ['collectionDate'], ['result', 'organism']],
  saves: { record: labRecord, listedBy: 'date' },
  reads: ABOUT_PEOPLE,
  async start(context, store) {
    const subjects = await Subjects.open(context, store);
    const lists = await readLists(store, ...READING_LISTS);
    const { labResults, labProcedures, labSources } = lists;
    const firstLines = new Map<string, number>();
    const findDrug = antimicrobialFinder(lists.medications.entries);

    return {
      draft(row) {
        const [cells, { values }] = [new Cells(row, context), row];
        const { labId, cultureDate, notes } = values;
        const collectionDate = cells.required('collectionDate') ?? '';
        const spelled = (entries: readonly AnyEntry[], text?: string): string | undefined =>
          text && (listed(offered(entries), text) ?? text);
        const { resistance, originalText, ...growth } = readGrowth(
          row,
          cells,
          (field) => context.fields.has(field),
          lists,
        );
        const { result } = growth;
        const shown = {
          labId,
          collectionDate: values.collectionDate,
          cultureDate,
          procedure: spelled(labProcedures.entries, values.procedure),
          source: spelled(labSources.entries, values.source),
          reason: cells.choice('reason', LAB_REASONS, true),
          ...growth,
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
          notes,
        };
        const wanted = {
          ...shown,
          resistance: resistance?.length === 0 ? null : resistance,
          susceptibilities: cells.read(
            'susceptibilities',
            (text) => readSusceptibilities(text, findDrug),
            'a list such as "Ciprofloxacin R; Nitrofurantoin S"',
          ),
        };

        return subjects.draft(row, cells, {
          shown: {
            colonyCount: null,
            ...shown,
            colonyComparator: growth.colonyComparator?.charAt(0),
            resistance: describeResistance(resistance),
            susceptibilities: values.susceptibilities,
          },
          async save(personId, ledger, review) {
            const specimen = JSON.stringify([personId, collectionDate, labId, shown.source, shown.procedure]);
            if (!firstLines.has(specimen)) firstLines.set(specimen, row.line);
            const isFirstRow = firstLines.get(specimen) === row.line;
            const reading = { row: { ...wanted, collectionDate }, originalText, isFirstRow, lists };
            const corrected = await correctLab(personId, reading, ledger, review);
            if (corrected) return corrected;
            const performed = wasPerformed(result ?? null, labResults);
            await ledger.perform(recordLab, {
              ...wanted,
              cultureDate: cultureDate ?? (labResults.is(result, 'pending') ? undefined : collectionDate),
              originalText,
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
