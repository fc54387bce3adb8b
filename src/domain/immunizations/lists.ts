import { spelled } from '../lists/default-entries';
import { defineList, listsUnder, type CodeIn } from '../lists/define-list';
import { firstToFit } from '../lists/patterns';
import { vaccineWords } from './codes/vaccine-words';
import { immunizationTypes, vaccines } from './codes/vaccines';

declare module '../lists/define-list' {
  interface ListCodes {
    immunizationTypes: CodeIn<typeof immunizationTypes>;
    vaccines: CodeIn<typeof vaccines>;
    immunizationLocations: string;
    declinedReasons: string;
  }
}

export const immunizationTypeList = defineList({
  name: 'immunizationTypes',
  title: 'Immunization types',
  one: 'an immunization type',
  codes: immunizationTypes,
  readName: (text) => firstToFit(vaccineWords, text),
  lastBuiltIn: 9,
});

export const vaccineList = defineList({
  name: 'vaccines',
  title: 'Vaccines',
  one: 'a vaccine',
  codes: vaccines,
  // A vaccine of no known make has the code of its disease.
  readName: (text) => firstToFit(vaccineWords, text),
  lastBuiltIn: 18,
});

const locationList = defineList({
  name: 'immunizationLocations',
  title: 'Injection sites',
  one: 'an injection site',
  defaults: () => ['Unknown', 'Left Deltoid', 'Right Deltoid'].map(spelled),
  lastBuiltIn: 3,
});

const declinedReasonList = defineList({
  name: 'declinedReasons',
  title: 'Reasons for declining',
  one: 'a reason',
  defaults: () =>
    [
      'Declined by the person',
      'Declined by their decision maker',
      'Medical contraindication',
      'Already immunized',
      'Other',
    ].map(spelled),
  lastBuiltIn: 5,
});

export const contributions = listsUnder('Immunizations', 40, [
  immunizationTypeList,
  vaccineList,
  locationList,
  declinedReasonList,
]);
