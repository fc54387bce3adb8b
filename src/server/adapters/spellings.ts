import { isPlainObject } from '../../domain/core/route';

/** How one call differs on the wire from its declaration. */
interface Oddities {
  /** Plain names and how this call spells them, over the usual spellings. */
  names?: Readonly<Record<string, string>>;
  /** Other names or paths that a caller may use, each with the plain name that it fills when that is absent. */
  synonyms?: Readonly<Record<string, string>>;
  /** By field, the values that other programs misspell, each with what it stands for. */
  misspelled?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** A field that a caller may wrap the others in. */
  wrapper?: string;
  /** The field that a body stands for when a caller sends a bare array instead of an object. */
  bareList?: string;
  /** Where the whole body is an array, it may also be one item. */
  orOne?: true;
  /** Tells a tablet's body from a client's, where one field's plain name is another's spelling. */
  hasPlainNames?: (body: Record<string, unknown>) => boolean;
}

const usualNames = {
  facilityId: 'facId',
  facilityIds: 'facIds',
  person: 'client',
  personId: 'clientId',
  personIds: 'clientIds',
  personType: 'clientType',
  managerNotified: 'nextOfNotified',
};

const ofCase = { names: { caseId: 'symptomDetailId' } };
const caseFields = {
  symptomType: 'infectionSite',
  subtypeString: 'infectionType',
  onSetDate: 'onsetDate',
  symptoms: 'symptomIds',
};
const outcomeDetails = {
  outcomeSubType: { 'Noro Virus': 'Norovirus', 'Flu - Influezna Like': 'Flu - Influenza Like' },
};
const precautionDates = { startDate: 'start', endDate: 'end', dateRangeStart: 'start', dateRangeEnd: 'end' };
const summaryFilters = { resolutions: 'outcomes', units: 'unitIds', facilities: 'facilityIds' };
const labFilters = { units: 'unitIds' };
const immunizationFilters = { clientStatus: 'status' };
const ppeNames = {
  facilityId: 'facilityId',
  facilityIds: 'facilityIds',
  observerName: 'observer',
  workerTypeId: 'hcwId',
  workerType: 'hcw',
};
const ppeFilterNames = {
  ...ppeNames,
  start: 'recordedLocalDatetimeStart',
  end: 'recordedLocalDatetimeEnd',
  workerTypes: 'hcws',
};

/** The names of commands and queries, with spaces between, and what they share. */
const table: Record<string, Oddities> = {
  'accounts.list account.create account.update account.resetPassword': { names: { facilityIds: 'facilities' } },
  'audit.search audit.export': { names: { person: 'person' } },
  // On every other route `clientId` spells a person's id.
  'singleSignOn.get singleSignOn.save singleSignOn.remove': { names: { clientId: 'clientId' } },

  'person.create': { synonyms: { 'facilities.0': 'facilityId' } },
  'bed.assign': { synonyms: { id: 'bedId' } },
  'residentDays.save': { bareList: 'entries' },

  'observations.list observations.observers observations.quotas': { names: { facilityIds: 'facilityIds' } },
  'observations.compliance observations.summary': { names: { facilityIds: 'facilityIds' } },
  'observations.export observations.complianceExport': { names: { facilityIds: 'facilityIds' } },
  'ppe.record ppe.update': {
    names: ppeNames,
    wrapper: 'data',
    synonyms: { workerType: 'workerTypeId', auditType: 'auditTypeId' },
  },
  'ppe.delete': { names: ppeNames },
  'ppe.search ppe.summary ppe.compliance ppe.observers ppe.export ppe.complianceExport': {
    names: ppeFilterNames,
    wrapper: 'filters',
  },

  'case.create case.createForPerson case.changeSite': { ...ofCase, synonyms: caseFields },
  'case.update': { ...ofCase, synonyms: { onSetDate: 'onsetDate' }, misspelled: outcomeDetails },
  'case.updateOrganisms': { ...ofCase, bareList: 'organismDetails', synonyms: { organisms: 'organismDetails' } },
  'case.saveSymptoms': { ...ofCase, bareList: 'symptomIds', synonyms: { symptoms: 'symptomIds' } },
  'case.resolve': { ...ofCase, misspelled: outcomeDetails },
  'case.createBatch case.saveSymptomsExtension case.reopen case.validate case.merge case.unmerge': ofCase,
  'cases.get cases.search cases.extension cases.merges cases.mergePreview people.cases': ofCase,
  'cases.export cases.workbook cases.report': ofCase,
  'precaution.add': { ...ofCase, orOne: true },
  'precaution.update precaution.delete precaution.addForPerson precaution.deleteForPerson': ofCase,
  'precautions.list': { ...ofCase, synonyms: precautionDates },
  'treatment.record treatment.update treatment.timeOut treatment.delete treatment.deleteOnCase': ofCase,
  'treatment.recordOnCase treatment.updateOnCase': {
    ...ofCase,
    synonyms: { treatment: 'medicationId', customTreatment: 'customMedication' },
  },
  'treatments.list treatments.search treatments.stewardship': ofCase,

  'immunization.recordBatch': { wrapper: 'immunization' },
  'immunizations.list immunizations.workbook immunizations.export': { synonyms: immunizationFilters },
  'lab.updateBatch': {
    names: { where: 'from', from: 'startingValues' },
    // Starting values are given by path, such as `rows.0.result`, and the filter by field.
    hasPlainNames: ({ where, from }) =>
      where !== undefined || (isPlainObject(from) && Object.keys(from).some((key) => key.includes('.'))),
  },
  'labs.list labs.workbook labs.summaryWorkbook': { synonyms: labFilters },
  'labs.summary': { names: { residents: 'client' }, synonyms: labFilters },

  'outbreak.declare outbreak.update': { synonyms: { infectionSite: 'typeValue' } },
  'outbreak.saveChecklist': { bareList: 'checklist', synonyms: { items: 'checklist' } },
  'outbreakConfig.save': { bareList: 'checkList' },
  'outbreaks.search outbreaks.all outbreaks.workbook': { names: { caseId: 'infectionCaseId' } },

  'analysis.case-frequency.rows analysis.infection-rates.rows': { synonyms: summaryFilters },
  'analysis.medication-usage.rows analysis.days-of-therapy.rows': { synonyms: summaryFilters },
  'analysis.immunization-rates.rows': { synonyms: { ...summaryFilters, ...immunizationFilters } },
  'analysis.isolation-days.rows': { synonyms: { ...summaryFilters, ...precautionDates } },

  'plan.create': { synonyms: { facilityId: 'facility', key: 'file' } },
  'plan.update': { synonyms: { facilityId: 'facility' } },
  'plans.search': {
    synonyms: {
      'created.0': 'createdFrom',
      'created.1': 'createdTo',
      'created.start': 'createdFrom',
      'created.end': 'createdTo',
    },
  },
  'deficiency.add deficiency.update': {
    synonyms: { deficiency_type: 'deficiencyType', severity_level: 'severityLevel' },
  },
  'chart.message chart.regenerate': { synonyms: { message: 'messages' } },
};

export const odditiesByCall = Object.entries(table).flatMap(([calls, oddities]) =>
  calls.split(' ').map((name) => [name, oddities] as const),
);

const byCall = new Map(odditiesByCall);

export interface Spelling extends Oddities {
  toWire: (plain: string) => string;
  /** A plain name stays as it is, so a tablet need know no spelling. */
  fromWire: (wire: string) => string;
}

export function spellingOf(call: string): Spelling {
  const oddities = byCall.get(call);
  const pairs = Object.entries({ ...usualNames, ...oddities?.names });
  const wireNames = new Map(pairs);
  // The usual spelling is understood everywhere: a filter that went unread would give a wrong number.
  const plainNames = new Map([...Object.entries(usualNames), ...pairs].map(([plain, wire]) => [wire, plain]));
  return {
    ...oddities,
    toWire: (name) => wireNames.get(name) ?? name,
    fromWire: (name) => plainNames.get(name) ?? name,
  };
}
