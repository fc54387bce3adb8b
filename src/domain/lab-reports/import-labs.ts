import { Cells } from '../imports/cells';
import { CREATED } from '../imports/corrections/ledger';
import { FirstLines } from '../imports/first-lines';
import type { ImportKind } from '../imports/kind';
import { READING_LISTS } from '../lab-reading/order';
import { LAB_REASONS, labRecord, testDetails, wasPerformed, type LabFields } from '../labs/lab';
import { recordLab } from '../labs/lab-commands';
import { describeResistance } from '../lists/resistance';
import { listed } from '../list-matching/entries';
import { antimicrobialFinder } from '../list-matching/medications';
import type { AnyEntry } from '../lists/entry';
import { offered, textOf } from '../lists/pick-lists';
import { readEntries, readLists } from '../lists/storage';
import { SOMEONE } from '../people-in-files/columns';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { readGrowth, readSusceptibilities } from './import-cells';
import { labColumns } from './import-columns';
import { correctLab } from './import-corrections';

function readDetail<Detail extends keyof typeof testDetails>(
  cells: Cells<string>,
  detail: Detail,
  wanted: string,
): LabFields[Detail] | undefined {
  const answers = Object.entries(testDetails[detail].answers);
  const called = (text: string): string | undefined => answers.find((names) => listed(names, text))?.[0];
  return cells.read(detail, called, wanted, true) as LabFields[Detail];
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
    const lists = await readLists(store, ...READING_LISTS);
    const { labResults, labProcedures, labSources } = lists;
    const firstLines = new FirstLines();
    const findDrug = antimicrobialFinder(lists.medications.entries);

    return draftingAboutPeople({ context, store }, (cells) => {
      const { line, values } = cells.row;
      const { labId, cultureDate, notes } = values;
      const collectionDate = cells.required('collectionDate') ?? '';
      const spelled = (entries: readonly AnyEntry[], text?: string): string | undefined =>
        text && (listed(offered(entries), text) ?? text);
      const { resistance, originalText, ...growth } = readGrowth(cells, lists);
      const { result } = growth;
      const shown = {
        labId,
        collectionDate: values.collectionDate,
        cultureDate,
        procedure: spelled(labProcedures.entries, values.procedure),
        source: spelled(labSources.entries, values.source),
        reason: cells.choice('reason', LAB_REASONS, true),
        ...growth,
        specimenMethod: readDetail(cells, 'specimenMethod', 'a way to take a specimen'),
        difficileTest: readDetail(cells, 'difficileTest', 'what a C. difficile test found'),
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

      return {
        shown: {
          colonyCount: null,
          ...shown,
          colonyComparator: growth.colonyComparator?.charAt(0),
          resistance: describeResistance(resistance),
          susceptibilities: values.susceptibilities,
        },
        async save(personId, ledger, review) {
          const isFirstRow = !firstLines.before(line, personId, collectionDate, labId, shown.source, shown.procedure);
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
      };
    });
  },
};
