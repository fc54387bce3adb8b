import { Cells } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import type { ImportKind } from '../imports/kind';
import { READING_LISTS } from '../lab-reading/order';
import { LAB_REASONS, labRecord, wasPerformed, type LabFields } from '../labs/lab';
import { recordLab } from '../labs/lab-commands';
import { describeResistance } from '../labs/resistance';
import { testDetails } from '../labs/test-details';
import { listed } from '../list-matching/entries';
import { antimicrobialFinder } from '../list-matching/medications';
import type { AnyEntry } from '../lists/entry';
import { offered, textOf } from '../lists/pick-lists';
import { readEntries, readLists } from '../lists/storage';
import { SOMEONE } from '../people-in-files/columns';
import { Subjects } from '../people-in-files/subjects';
import { readGrowth, readSusceptibilities } from './import-cells';
import { labColumns } from './import-columns';
import { correctLab } from './import-corrections';

function answerCalled<Answer extends string>(answers: Record<Answer, string>): (text: string) => Answer | undefined {
  return (text) => (Object.keys(answers) as Answer[]).find((answer) => listed([answer, answers[answer]], text));
}

export const importKind: ImportKind<keyof typeof labColumns> = {
  fields: labColumns,
  needs: [SOMEONE, ['collectionDate'], ['result', 'organism']],
  saves: { record: labRecord, listedBy: 'date' },
  reads: { shared: [labRecord] },
  changes: {
    async values(_, store) {
      const drugs = await readEntries(store, 'medications');
      return {
        susceptibilities: (tested: LabFields['susceptibilities']) =>
          tested.map(({ medicationId, result }) => `${textOf(drugs, medicationId)} ${result}`),
      };
    },
  },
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
