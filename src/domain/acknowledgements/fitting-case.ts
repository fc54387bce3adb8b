import type { CaseFields } from '../case-record/case';
import type { LabFields } from '../labs/lab';
import { codesOfStrain } from '../lists/strain-codes';
import { resistantCodes } from '../labs/strains';
import type { Code } from '../lists/define-list';
import type { Lists } from '../lists/list';
import { addDays } from '../time/calendar';

export const FIT_LISTS = ['sites', 'labSources', 'labProcedures', 'organisms'] as const;
type FitLists = Lists<(typeof FIT_LISTS)[number]>;
type Site = Code<'sites'>;

const AIRWAYS: Site[] = ['respiratory', 'covid-19', 'influenza', 'rsv', 'pertussis', 'tuberculosis'];
const URINE: Site[] = ['uti', 'auti'];
const SKIN: Site[] = ['skin', 'ssi', 'scabies', 'herpes-zoster'];

/** The infections that each specimen is taken for, the likeliest first. */
const sitesBySource: Partial<Record<Code<'labSources'>, Site[]>> = {
  blood: ['bsi'],
  ear: ['eent'],
  eye: ['eent'],
  nasal: AIRWAYS,
  nasopharyngeal: AIRWAYS,
  skin: SKIN,
  sputum: AIRWAYS,
  stool: ['gi', 'c-difficile', 'norovirus', 'rotavirus'],
  throat: [...AIRWAYS, 'eent'],
  urine: URINE,
  'urine-catheter': URINE,
  'urine-midstream': URINE,
  wound: SKIN,
};

/** A specimen taken earlier than this before an onset was taken for something else. */
const DAYS_BEFORE_ONSET = 3;

/** A screen shows what someone carries, and says nothing of an infection. */
export function isScreen(lab: LabFields, { labProcedures, labSources, organisms }: Omit<FitLists, 'sites'>): boolean {
  return (
    labProcedures.is(lab.procedure, 'screening') ||
    labSources.is(lab.source, 'rectal') ||
    (labSources.is(lab.source, 'nasal') && codesOfStrain(lab, organisms).includes('mrsa'))
  );
}

/** It stays with a person between infections, so its precautions belong to no case. A screen for a virus finds no such thing. */
export function isCarried(lab: LabFields, lists: Omit<FitLists, 'sites'>): boolean {
  const isUnnamed =
    lists.organisms.codeOf(lab.organism) === null || lists.organisms.is(lab.organism, 'other', 'unknown');
  return (
    resistantCodes(lab, lists.organisms).length > 0 ||
    lists.organisms.is(lab.organism, 'pan-resistant') ||
    Boolean(lab.resistance?.length) ||
    (isUnnamed && isScreen(lab, lists))
  );
}

function sitesOf(lab: LabFields, lists: FitLists): Site[] {
  const source = lists.labSources.codeOf(lab.source);
  return isScreen(lab, lists) ? ['aro', 'screening'] : ((source && sitesBySource[source]) ?? []);
}

export function fitsCase(lab: LabFields, infection: CaseFields, lists: FitLists): boolean {
  return (
    lists.sites.is(infection.siteId, ...sitesOf(lab, lists)) &&
    lab.collectionDate >= addDays(infection.onsetDate, -DAYS_BEFORE_ONSET)
  );
}

/** For a new case to start with. */
export function likelySiteId(lab: LabFields, lists: FitLists): number | null {
  const [site] = sitesOf(lab, lists);
  const entry = site && lists.sites.entryFor(site);
  return entry && !entry.archived ? entry.id : null;
}
