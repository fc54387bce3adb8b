import { compareNaturally } from '../../core/matching';
import type { ListName } from '../lists/catalogue';
import type { AnyEntry } from '../lists/entry';
import { labProcedures, labResults, labSources, organisms } from './labs';
import { regionDefaults, type Region } from './regions';
import { defaultSites } from './sites';
import { dosages, frequencies, medicationsByClass, routes } from './treatments';

type Seed = string | Omit<AnyEntry, 'id' | 'archived'>;

function seedsOf(region: Region): Record<ListName, Seed[]> {
  const { moments, careAide, practicalNurse, ppeForms } = regionDefaults[region];
  const otherWorkers = ['Physician', 'Allied Health', 'Housekeeping', 'Dietary', 'Recreation'];
  return {
    sites: defaultSites.map(({ displayText, subTypes, requireSymptoms = false }) => ({
      displayText,
      subTypes,
      requireSymptoms,
    })),
    symptoms: defaultSites.flatMap(({ symptoms = [] }, index) =>
      symptoms.map(([displayText, colorCode, finding = null]) => ({
        displayText,
        siteId: index + 1,
        colorCode,
        finding,
      })),
    ),
    customSymptoms: [],
    precautionTypes: ['Contact', 'Droplet', 'Droplet and Contact', 'Airborne', 'Enhanced Barrier'],
    organisms,
    labProcedures,
    labSources,
    labResults,
    medications: Object.entries(medicationsByClass)
      .flatMap(([classification, names]) => names.map((displayText) => ({ displayText, classification })))
      .toSorted((a, b) => compareNaturally(a.displayText, b.displayText)),
    dosages,
    frequencies,
    routes,
    immunizationTypes: [
      'COVID-19',
      'Hepatitis B',
      'Influenza',
      'Measles, mumps and rubella',
      'Pneumococcal',
      'RSV',
      'Shingles',
      'Tetanus, diphtheria and pertussis',
      'Varicella',
    ],
    vaccines: [
      'COVID-19 mRNA',
      'COVID-19 protein subunit',
      'Hepatitis B recombinant',
      'Influenza adjuvanted',
      'Influenza high-dose',
      'Influenza standard-dose',
      'MMR',
      'PCV20',
      'PCV21',
      'PPSV23',
      'RSV',
      'Td',
      'Tdap',
      'Varicella',
      'Zoster recombinant',
      'Unknown',
      'Other',
      'Not Applicable',
    ],
    immunizationLocations: ['Unknown', 'Left Deltoid', 'Right Deltoid'],
    declinedReasons: [
      'Declined by the person',
      'Declined by their decision maker',
      'Medical contraindication',
      'Already immunized',
      'Other',
    ],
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
    ],
    workerTypes: ['Nurse', careAide, ...otherWorkers, 'Visitor'],
    moments,
    customTypes: [],
    ppeForms: Object.keys(ppeForms),
    ppeSteps: Object.values(ppeForms).flatMap((steps, index) =>
      steps.map(([displayText, handHygiene = false]) => ({ displayText, formId: index + 1, handHygiene })),
    ),
    auditTypes: ['Routine', 'Outbreak', 'Training', 'Follow-up'],
  };
}

/** What a new organisation's list starts with. Ids follow the order here. */
export function defaultEntries(list: ListName, region: Region = 'Ontario'): AnyEntry[] {
  return seedsOf(region)[list].map((seed, index) => ({
    ...(typeof seed === 'string' ? { displayText: seed } : seed),
    id: index + 1,
    archived: false,
  }));
}
