import { expect, test } from 'vitest';
import { faultsInOrder } from '../../.scripts/folder-order.mjs';

const sound = {
  'areas.ts': `import { low } from './low/area'; import { high } from './high/area'; export const areas = [low, high];`,
  'kit/kit.ts': '',
  'low/area.ts': `import '../kit/kit';`,
  'high/area.ts': '',
  'high/part/part.ts': '',
};

const faultsWith = (files) =>
  faultsInOrder(
    new Map(Object.entries({ ...sound, ...files }).map(([path, text]) => [`src/domain/${path}`, text])),
  ).map((fault) => fault.split('\n')[0].replaceAll('src/domain/', ''));

test.each([
  ['an area imports one before it', { 'high/a.ts': `import '../low/area';` }, []],
  ['an area imports a later one', { 'low/a.ts': `import '../high/part/part';` }, ['low comes before high:']],
  [
    'a kit leads to a later area',
    { 'kit/a.ts': `const load = () => import('../high/area');` },
    ['low comes before high:'],
  ],
  ['an area is not listed', { 'new/area.ts': '' }, ['new/area.ts is not in areas.ts']],
  [
    'only a type closes a circle',
    { 'kit/a.ts': `import type { A } from '../low/area';` },
    ['low is in a circle:', 'kit is in a circle:'],
  ],
  [
    'a folder and its subfolder import each other',
    { 'high/a.ts': `export { a } from './part/part';`, 'high/part/a.ts': `import '../area';` },
    ['high is in a circle:', 'high/part is in a circle:'],
  ],
  [
    'a circle goes through a subfolder',
    { 'other/a.ts': `import '../high/part/part';`, 'high/a.ts': `import '../other/a';` },
    ['other is in a circle:', 'high is in a circle:'],
  ],
])('the import check, when %s', (_, files, faults) => {
  expect(faultsWith(files)).toEqual(faults);
});
