import { z } from 'zod';
import { defineQuery } from '../../domain/core/query';
import { namesOnOffer, readLists } from '../../domain/lists/storage';
import { readSettings, settingsFields, type Settings } from '../../domain/settings/settings';
import { compareNaturally } from '../../domain/text/matching';
import { forEveryone } from './routes';

/** Settings whose key is not their own name. */
const keys: Partial<Record<keyof Settings, string>> = {
  dateFormat: 'DateFormat',
  adtEnabled: 'AdtSupport',
  recordsIntegrationEnabled: 'PccIntegrationEnabled',
  complianceEnabled: 'ComplianceAIEnabled',
  rulesEngineEnabled: 'RulesEngineEnabled',
  immunizationLocationRequired: 'ImmunizationLocRequired',
  infoLink: 'InfoLink',
  staffIdAutomatic: 'staffIdAutoGen',
  handHygieneOnly: 'hhOnly',
  handHygieneTarget: 'hhTarget',
  handHygieneBelowTarget: 'hhBelowTarget',
  handHygieneMinimumSeconds: 'hhOutcomeCriteria',
  assignedNameEnabled: 'HandHygieneAssignedNameEnabled',
  assignedNameType: 'HandHygieneAssignedNameType',
  patientIdField: 'AdtOccIdentifier',
  outbreakSummaryTemplate: 'OutbreakSummaryTemp',
  outbreakSummarySheet: 'OutbreakSummaryTempSheet',
  logoutRedirect: 'LogoutRedirect',
  originRequired: 'ISOriginRequired',
  caseOrigins: 'InfectionCaseOrigins',
  features: 'Features',
};

function asStrings(value: Exclude<Settings[keyof Settings], string[]> | string[]): string[] {
  if (value === null || value === '') return [];
  if (typeof value === 'boolean') return [value ? 'Y' : 'N'];
  if (Array.isArray(value)) return value.toSorted();
  return [typeof value === 'string' ? value : JSON.stringify(value)];
}

export const configs = defineQuery({
  ...forEveryone('organization.configs', '/api/configs', 'Configuration: a list of strings for each key'),
  output: z.record(z.string(), z.array(z.string())),
  async run(_, { store }) {
    const [settings, { labProcedures }] = [await readSettings(store), await readLists(store, 'labProcedures')];
    const unknownFirst = (a: string, b: string): number =>
      Number(labProcedures.is(b, 'unknown')) - Number(labProcedures.is(a, 'unknown')) || compareNaturally(a, b);
    return {
      ...Object.fromEntries(
        settingsFields.keyof().options.map((field) => [keys[field] ?? field, asStrings(settings[field])]),
      ),
      DatePickerDateFormat: [settings.dateFormat.replace('DD', 'dd').replace('YYYY', 'yyyy')],
      DisableFloorMap: asStrings(!settings.floorMapEnabled),
      InfoLink: [settings.infoLink ?? '/help'],
      EmployeeType: (await namesOnOffer(store, 'employeeTypes')).toSorted(compareNaturally),
      LabProcedures: (await namesOnOffer(store, 'labProcedures')).toSorted(unknownFirst),
      LabSources: await namesOnOffer(store, 'labSources'),
      // Clients drop everything up to the first underscore, so the number both keeps the order and shields the name.
      LabResults: (await namesOnOffer(store, 'labResults')).map(
        (name, index) => `${String(index + 1).padStart(2, '0')}_${name}`,
      ),
    };
  },
});
