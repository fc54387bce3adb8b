import { wordsOf } from '../core/labels';
import { contradict } from '../imports/corrections/likeness';
import type { ImportKind } from '../imports/kind';
import { woundTypeLabels } from '../people/flags';
import { SOMEONE } from '../people-in-files/columns';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { woundColumns } from './import-columns';
import { checkStatus, ofFlags, savingFlag } from './save-row';
import { readWound } from './words';

type Field = keyof typeof woundColumns;

const TYPES = `one of: ${Object.values(woundTypeLabels).join(', ')}`;

export const importKind: ImportKind<Field> = {
  ...ofFlags,
  fields: woundColumns,
  needs: [SOMEONE, ['woundType'], ['startDate']],
  start: (context, store) =>
    draftingAboutPeople<Field>({ context, store }, (cells) => {
      const { site, startDate, endDate, reviewDate } = cells.row.values;
      const text = cells.required('woundType');
      const read = cells.read('woundType', readWound, TYPES);
      const woundType = read === 'none' ? undefined : read;
      const given = { woundType, site, startDate, endDate, reviewDate };
      checkStatus(cells, 'status', 'Open or Healed');
      return {
        shown: { ...given, woundType: woundType && woundTypeLabels[woundType] },
        skip: read === 'none' && `"${text}" is no chronic wound, so such rows were left out.`,
        save: savingFlag({ kind: 'wound', ...given, startDate: cells.required('startDate') ?? '' }, (flag) => {
          if (flag.kind !== 'wound') return undefined;
          // Two wounds of one type are two facts, unless they are in one place.
          const isElsewhere = contradict(wordsOf(site ?? ''), wordsOf(flag.site ?? ''));
          return isElsewhere || contradict(woundType, flag.woundType) ? 'other' : 'same';
        }),
      };
    }),
};
