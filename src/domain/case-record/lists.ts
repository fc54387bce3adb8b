import { wordsOf } from '../core/labels';
import { invalid } from '../core/problem';
import { found, type Reader } from '../core/store';
import { spelled } from '../lists/default-entries';
import { defineList, listsUnder, type CodeIn, type PickList, type Seed } from '../lists/define-list';
import { firstToFit } from '../lists/patterns';
import { offered, siteRecord, symptomRecord } from '../lists/pick-lists';
import { defaultSites } from './codes/default-sites';
import { diseaseWords } from './codes/disease-words';
import { precautionIn } from './codes/precaution-words';
import { caseOrigins, infectionTypes, precautionTypes, sites } from './codes/tables';

declare module '../lists/define-list' {
  interface ListCodes {
    sites: CodeIn<typeof sites>;
    infectionTypes: CodeIn<typeof infectionTypes>;
    symptoms: string;
    customSymptoms: string;
    caseOrigins: CodeIn<typeof caseOrigins>;
    precautionTypes: CodeIn<typeof precautionTypes>;
  }
}

const within: PickList['within'] = { list: 'sites', field: 'siteId', label: 'Infection site' };

/** A site that needs symptoms and offers none would make its cases impossible to open. */
async function checkSymptomsOnOffer(id: number, field: string, store: Reader): Promise<void> {
  const site = found(await store.get(siteRecord, id));
  const symptoms = offered(await store.all(symptomRecord)).filter(({ siteId }) => siteId === site.id);
  if (site.archived || !site.requireSymptoms || symptoms.length > 0) return;
  throw invalid({
    [field]: `${site.displayText} cases can need symptoms only while the site has at least one. Add one under Symptoms first.`,
  });
}

const defaultTypes: Seed[] = Object.entries(infectionTypes.listed).map(([code, { label, site }]) => ({
  code,
  displayText: label,
  siteId: defaultSites.findIndex((each) => each.code === site) + 1,
}));

export const siteList = defineList({
  name: 'sites',
  title: 'Infection sites',
  one: 'an infection site',
  details: ['subTypes', 'requireSymptoms'],
  neverEmpty: true,
  checkSaved: ({ id }, store) => checkSymptomsOnOffer(id, 'requireSymptoms', store),
  codes: sites,
  defaults: () =>
    defaultSites.map(({ code, requireSymptoms = false }, index) => ({
      code,
      displayText: sites.listed[code],
      subTypes: defaultTypes.filter(({ siteId }) => siteId === index + 1).map(({ displayText }) => displayText),
      requireSymptoms,
    })),
  readName: (text) => firstToFit(diseaseWords, text),
  lastBuiltIn: 11,
});

export const infectionTypeList = defineList({
  name: 'infectionTypes',
  title: 'Infection types',
  one: 'an infection type',
  details: ['siteId'],
  within,
  codes: infectionTypes,
  defaults: () => defaultTypes,
  readName: (text) => firstToFit(diseaseWords, text),
});

const symptomList = defineList({
  name: 'symptoms',
  title: 'Symptoms',
  one: 'a symptom',
  details: ['siteId', 'colorCode', 'finding'],
  within,
  checkSaved: ({ siteId }, store) => checkSymptomsOnOffer(found(siteId), 'archived', store),
  defaults: () =>
    defaultSites.flatMap(({ symptoms = [] }, index) =>
      symptoms.map(([name, colorCode, finding = null]) => ({
        ...spelled(name),
        siteId: index + 1,
        colorCode,
        finding,
      })),
    ),
});

const customSymptomList = defineList({
  name: 'customSymptoms',
  title: 'Custom symptoms',
  one: 'a custom symptom',
  about: 'Extra symptoms that a nurse can tick. They count toward no definition.',
  details: ['siteId'],
  within,
});

export const caseOriginList = defineList({
  name: 'caseOrigins',
  title: 'Origins of a case',
  one: 'an origin',
  codes: caseOrigins,
});

export const precautionTypeList = defineList({
  name: 'precautionTypes',
  title: 'Precautions',
  one: 'a precaution',
  codes: precautionTypes,
  readName: (text) => precautionIn(wordsOf(text)),
  lastBuiltIn: 5,
});

export const contributions = listsUnder('Cases', 10, [
  siteList,
  infectionTypeList,
  symptomList,
  customSymptomList,
  caseOriginList,
  precautionTypeList,
]);
