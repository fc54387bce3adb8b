import { wordsOf } from '../../core/labels';
import type { ListName } from '../catalogue';
import { caseOrigins, infectionTypes, precautionTypes, sites } from '../codes/cases';
import { labelsIn } from '../codes/codes';
import { immunizationTypes, vaccines } from '../codes/immunizations';
import { labProcedures, labResults, labSources } from '../codes/labs';
import { organisms } from '../codes/organisms';
import { ppeForms, ppeSteps } from '../codes/ppe';
import { medications, routes } from '../codes/treatments';
import type { AnyEntry } from '../entry';
import { regionDefaults, type Region } from './regions';
import { defaultSites } from './sites';
import { dosages, frequencies } from './treatments';

type Seed = Omit<AnyEntry, 'id' | 'archived'>;

const coded = ({ listed }: { listed: Parameters<typeof labelsIn>[0] }): Seed[] =>
  Object.entries(labelsIn(listed)).map(([code, displayText]) => ({ code, displayText }));

/** Where no rule reads a list, a code spells the name that the entry starts with. */
const spelled = (displayText: string): Seed => ({ code: wordsOf(displayText).replaceAll(' ', '-'), displayText });

function seedsOf(region: Region): Record<ListName, Seed[]> {
  const { moments, careAide, practicalNurse, ppeForms: stepsByForm } = regionDefaults[region];
  const otherWorkers = ['Physician', 'Allied Health', 'Housekeeping', 'Dietary', 'Recreation'];
  const types = Object.entries(infectionTypes.listed).map(([code, { label, site }]) => ({
    code,
    displayText: label,
    siteId: defaultSites.findIndex((each) => each.code === site) + 1,
  }));
  return {
    sites: defaultSites.map(({ code, requireSymptoms = false }, index) => ({
      code,
      displayText: sites.listed[code],
      subTypes: types.filter(({ siteId }) => siteId === index + 1).map(({ displayText }) => displayText),
      requireSymptoms,
    })),
    infectionTypes: types,
    symptoms: defaultSites.flatMap(({ symptoms = [] }, index) =>
      symptoms.map(([name, colorCode, finding = null]) => ({
        ...spelled(name),
        siteId: index + 1,
        colorCode,
        finding,
      })),
    ),
    customSymptoms: [],
    caseOrigins: coded(caseOrigins),
    precautionTypes: coded(precautionTypes),
    organisms: coded(organisms),
    labProcedures: coded(labProcedures),
    labSources: coded(labSources),
    labResults: coded(labResults),
    medications: Object.entries(medications.listed).map(([code, drug]) => ({
      code,
      displayText: drug.label,
      classification: drug.class,
    })),
    dosages: dosages.map(spelled),
    frequencies: frequencies.map(spelled),
    routes: coded(routes),
    immunizationTypes: coded(immunizationTypes),
    vaccines: coded(vaccines),
    immunizationLocations: ['Unknown', 'Left Deltoid', 'Right Deltoid'].map(spelled),
    declinedReasons: [
      'Declined by the person',
      'Declined by their decision maker',
      'Medical contraindication',
      'Already immunized',
      'Other',
    ].map(spelled),
    employeeTypes: [
      'Registered Nurse',
      practicalNurse,
      'Nurse Practitioner',
      careAide,
      ...otherWorkers,
      'Maintenance',
      'Administration',
      'Student',
      'Volunteer',
    ].map(spelled),
    workerTypes: ['Nurse', careAide, ...otherWorkers, 'Visitor'].map(spelled),
    moments: moments.map(spelled),
    customTypes: [],
    ppeForms: coded(ppeForms),
    ppeSteps: [stepsByForm['putting-on'], stepsByForm['taking-off']].flatMap((steps, index) =>
      steps.map(([code, displayText = ppeSteps.listed[code]]) => ({
        code,
        displayText,
        formId: index + 1,
        handHygiene: code === 'hand-hygiene',
      })),
    ),
    auditTypes: ['Routine', 'Outbreak', 'Training', 'Follow-up'].map(spelled),
  };
}

const seeds: Partial<Record<Region, Record<ListName, Seed[]>>> = {};

/** What a new organisation's list starts with. Ids follow the order here. */
export function defaultEntries(list: ListName, region: Region = 'Ontario'): AnyEntry[] {
  return (seeds[region] ??= seedsOf(region))[list].map((seed, index) => ({ ...seed, id: index + 1, archived: false }));
}
