import type { Cells } from '../imports/cells';
import type { ImportKind } from '../imports/kind';
import { deviceLabels, isDevice } from '../people/flags';
import { SOMEONE } from '../people-in-files/columns';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { deviceColumns } from './import-columns';
import { checkStatus, ofFlags, savingFlag } from './save-row';
import { readDevice } from './words';

type Field = keyof typeof deviceColumns;
type Read = keyof typeof deviceLabels | 'none' | undefined;

const KEPT = 'a urethral or suprapubic catheter, a central line, a feeding tube or a tracheostomy';

/** A catheter is urethral, unless a second column says what else it is. */
function deviceIn(cells: Cells<Field>): Read {
  const value = cells.required('device');
  if (value === undefined) return undefined;
  const { deviceType } = cells.row.values;
  const [named, detail] = [readDevice(value), readDevice(deviceType)];
  const refuse = (field: Field, message: string): undefined =>
    void cells.problems.push({ field, value: cells.row.values[field], message });

  if (named === undefined || named === 'unsaid') {
    const areSeveral =
      value.split(/[,;/+&]| and | et /).filter((part) => (readDevice(part) ?? 'unsaid') !== 'unsaid').length > 1;
    const why = areSeveral
      ? 'names more than one device. Give each a row of its own, with its own date'
      : `is not clearly ${KEPT}`;
    return refuse('device', `"${value}" ${why}.`);
  }
  if (detail === 'unsaid' || detail === 'urinary') return named === 'urinary' ? 'catheter' : named;
  if (named === 'urinary')
    return detail ?? refuse('deviceType', `"${deviceType}" does not say what kind of catheter it is.`);
  return (detail ?? named) === named
    ? named
    : refuse('deviceType', `"${value}" and "${deviceType}" are different devices.`);
}

export const importKind: ImportKind<Field> = {
  ...ofFlags,
  fields: deviceColumns,
  needs: [SOMEONE, ['device'], ['startDate']],
  start: (context, store) =>
    draftingAboutPeople<Field>({ context, store }, (cells) => {
      const { device, deviceType, startDate, endDate, reason, reviewDate } = cells.row.values;
      const read = deviceIn(cells);
      const kind = read === 'none' ? undefined : read;
      const given = { startDate, endDate, reason, reviewDate };
      checkStatus(cells, 'status', 'Active or Removed');
      return {
        shown: { device: kind && deviceLabels[kind], ...given },
        skip:
          read === 'none' &&
          `"${[device, deviceType].filter(Boolean).join(', ')}" is not ${KEPT}, so such rows were left out.`,
        save: savingFlag({ kind, ...given, startDate: cells.required('startDate') ?? '' }, (flag) =>
          flag.kind === kind ? 'same' : isDevice(flag) ? 'other' : undefined,
        ),
      };
    }),
};
