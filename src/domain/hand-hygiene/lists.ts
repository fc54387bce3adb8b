import { spelled } from '../lists/default-entries';
import { defineList, listsUnder } from '../lists/define-list';
import { wardJobs } from '../people/lists';

declare module '../lists/define-list' {
  interface ListCodes {
    workerTypes: string;
    moments: string;
    customTypes: string;
  }
}

const about = 'An observer sees them in this order.';

export const workerTypeList = defineList({
  name: 'workerTypes',
  title: 'Worker types',
  one: 'a worker type',
  about,
  neverEmpty: true,
  defaults: (region) => ['Nurse', ...wardJobs(region), 'Visitor'].map(spelled),
  lastBuiltIn: 8,
});

export const defaultMoments = {
  Ontario: [
    'Before initial contact',
    'Before aseptic procedure',
    'After body fluid exposure risk',
    'After resident or environment contact',
  ],
  US: [
    'Before touching a resident',
    'Before a clean or aseptic task',
    'After body fluid exposure risk',
    'After touching a resident',
    'After touching their surroundings',
  ],
};

const momentList = defineList({
  name: 'moments',
  title: 'Hand hygiene moments',
  one: 'a moment',
  about,
  neverEmpty: true,
  defaults: (region) => defaultMoments[region].map(spelled),
  lastBuiltIn: 4,
});

const customTypeList = defineList({
  name: 'customTypes',
  title: 'Custom types',
  one: 'a custom type',
  about: 'Extra things that an observation can note, such as “Gloves worn”.',
});

export const contributions = listsUnder('Audits', 60, [workerTypeList, momentList, customTypeList]);
