import { acknowledgementsArea } from './acknowledgements/area';
import { actionPlansArea } from './action-plans/area';
import { antiviralsArea } from './antivirals/area';
import { assistantArea } from './assistant/area';
import { caseImportArea } from './case-import/area';
import { caseRecordArea } from './case-record/area';
import { casesArea } from './cases/area';
import { censusArea } from './census/area';
import { contactsArea } from './contacts/area';
import { employmentArea } from './employment/area';
import { flagImportArea } from './flag-import/area';
import { floorMapArea } from './floor-map/area';
import { handHygieneArea } from './hand-hygiene/area';
import { immunizationsArea } from './immunizations/area';
import { labReportsArea } from './lab-reports/area';
import { labsArea } from './labs/area';
import { lifetimesArea } from './lifetimes/area';
import { listsArea } from './lists/area';
import { mergesArea } from './merges/area';
import { movesArea } from './moves/area';
import { notesArea } from './notes/area';
import { offWorkArea } from './off-work/area';
import { outbreaksArea } from './outbreaks/area';
import { peopleArea } from './people/area';
import { placesArea } from './places/area';
import { ppeArea } from './ppe/area';
import { referenceArea } from './reference/area';
import { registerArea } from './register/area';
import { residentDaysArea } from './resident-days/area';
import { setUpArea } from './set-up/area';
import { settingsArea } from './settings/area';
import { shiftsArea } from './shifts/area';
import { symptomsArea } from './symptoms/area';
import { treatmentsArea } from './treatments/area';
import { viewsArea } from './views/area';

/** The one list. An area may import only those that come before it. */
export const areas = [
  settingsArea,
  listsArea,
  placesArea,
  referenceArea,
  setUpArea,
  peopleArea,
  viewsArea,
  employmentArea,
  censusArea,
  lifetimesArea,
  residentDaysArea,
  handHygieneArea,
  ppeArea,
  caseRecordArea,
  symptomsArea,
  shiftsArea,
  notesArea,
  immunizationsArea,
  labsArea,
  labReportsArea,
  treatmentsArea,
  casesArea,
  registerArea,
  outbreaksArea,
  offWorkArea,
  contactsArea,
  antiviralsArea,
  caseImportArea,
  flagImportArea,
  mergesArea,
  acknowledgementsArea,
  movesArea,
  floorMapArea,
  actionPlansArea,
  assistantArea,
];
