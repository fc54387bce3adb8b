import { z } from 'zod';
import { defineQuery } from '../../domain/core/query';
import { readSettings } from '../../domain/organization/settings';

const flag = (on: boolean): string[] => [on ? 'Y' : 'N'];

export const configs = defineQuery({
  name: 'organization.configs',
  summary: 'Configuration: a list of strings for each key',
  right: 'app.use',
  route: { method: 'GET', path: '/api/configs' },
  input: z.object({}),
  output: z.record(z.string(), z.array(z.string())),
  async run(_, { store }) {
    const settings = await readSettings(store);
    return {
      DateFormat: [settings.dateFormat],
      DatePickerDateFormat: [settings.dateFormat.replace('DD', 'dd').replace('YYYY', 'yyyy')],
      ComplianceAIEnabled: flag(settings.complianceEnabled),
      RulesEngineEnabled: flag(settings.rulesEngineEnabled),
      DisableFloorMap: flag(!settings.floorMapEnabled),
      ISOriginRequired: flag(settings.originRequired),
      InfectionCaseOrigins: settings.caseOrigins.toSorted(),
      hhTarget: [String(settings.handHygieneTarget)],
      hhBelowTarget: [String(settings.handHygieneBelowTarget)],
      hhOutcomeCriteria: [JSON.stringify(settings.handHygieneMinimumSeconds)],
    };
  },
});
