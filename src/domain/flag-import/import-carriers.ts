import type { Cells } from '../imports/cells';
import { contradict } from '../imports/corrections/likeness';
import type { ImportKind } from '../imports/kind';
import { resistantCodes } from '../labs/strains';
import type { List } from '../lists/list';
import { describeResistance } from '../lists/resistance';
import { readLists } from '../lists/storage';
import { acquiredLabels, carriageLabels, type Flag } from '../people/flags';
import { SOMEONE } from '../people-in-files/columns';
import { draftingAboutPeople } from '../people-in-files/subjects';
import { sharesAny } from '../text/matching';
import { carrierColumns } from './import-columns';
import { readStrains, type Carried } from './read-strain';
import { checkStatus, ofFlags, savingFlag, type Relation } from './save-row';
import { readAcquired, readResult } from './words';

type Field = keyof typeof carrierColumns;

function strainIn(cells: Cells<Field>, organisms: List<'organisms'>): Carried | undefined {
  const { organism, resistance } = cells.row.values;
  const value = organism ?? resistance ?? cells.required('organism');
  if (value === undefined) return undefined;
  const text = [...new Set([organism, resistance])].filter(Boolean).join(', ');
  const [strain, another] = readStrains(text, organisms) ?? [];
  if (strain && !another) return strain;
  const why = another
    ? 'names more than one organism. Give each a row of its own, with its own date'
    : 'is not an organism that can be read for certain';
  cells.problems.push({ field: organism ? 'organism' : 'resistance', value, message: `"${text}" ${why}.` });
  return undefined;
}

/** Any of three columns may say it, and they must agree. */
function carriageIn(cells: Cells<Field>, strain: Carried | undefined): Flag['carriage'] {
  const said = [
    checkStatus(cells, 'carriage', 'Colonised or Infected'),
    checkStatus(cells, 'status', 'Colonised, Infected, Active or Cleared'),
    strain?.carriage,
  ].filter((each) => each === 'colonised' || each === 'infected');
  if (new Set(said).size > 1)
    cells.problems.push({ field: 'carriage', message: 'The row says both colonised and infected.' });
  return said[0];
}

function relation(strain: Carried | undefined, flag: Flag, organisms: List<'organisms'>): Relation {
  if (!strain || flag.kind !== 'organism') return undefined;
  const isOne = organisms.identityOf(strain.organism) === organisms.identityOf(flag.organism);
  if (isOne && !contradict(describeResistance(strain.resistance), describeResistance(flag.resistance))) return 'same';
  // "ESBL" and "ESBL E. coli" may be one find.
  const own = resistantCodes(strain, organisms);
  return own.length > 0 && sharesAny(own, resistantCodes(flag, organisms)) ? 'akin' : 'other';
}

export const importKind: ImportKind<Field> = {
  ...ofFlags,
  fields: carrierColumns,
  needs: [SOMEONE, ['organism', 'resistance'], ['startDate']],
  async start(context, store) {
    const { organisms } = await readLists(store, 'organisms');
    return draftingAboutPeople<Field>({ context, store }, (cells) => {
      const { startDate, endDate, site } = cells.row.values;
      const strain = strainIn(cells, organisms);
      const carriage = carriageIn(cells, strain);
      const acquired = cells.read('acquired', readAcquired, 'a place where it can have been acquired', true);
      const result = cells.read('result', readResult, 'Positive or Negative');
      const resistance = strain?.resistance.length ? strain.resistance : undefined;
      const given = { organism: strain?.organism, resistance, startDate, endDate, carriage, site, acquired };
      return {
        shown: {
          ...given,
          resistance: describeResistance(resistance),
          carriage: carriage && carriageLabels[carriage],
          acquired: acquired && acquiredLabels[acquired],
        },
        skip: result === 'negative' && 'A negative result makes nobody a carrier, so such rows were left out.',
        save: savingFlag({ ...given, kind: 'organism', startDate: cells.required('startDate') ?? '' }, (flag) =>
          relation(strain, flag, organisms),
        ),
      };
    });
  },
};
