import { z } from 'zod';
import { createCase } from '../../domain/cases/create-case';
import { addPrecautions, deletePrecaution } from '../../domain/cases/precaution-commands';
import { saveSymptoms, updateCase } from '../../domain/cases/update-case';
import type { Command } from '../../domain/core/command';
import { instant, listId, recordId } from '../../domain/core/fields';
import type { Route } from '../../domain/core/route';
import { deleteTreatment, recordTreatment, updateTreatment } from '../../domain/treatments/treatment-commands';
import { post } from './routes';

type Sent = Record<string, unknown>;

/** A second route to a command. The audit trail names the command. */
export interface CommandAlias {
  name: string;
  command: Command;
  route: Route;
  /** What OpenAPI says that it takes, when that is not the command's own input. */
  input?: z.ZodObject;
  translate?: (sent: Sent, now: string) => Sent;
}

type Difference = Pick<CommandAlias, 'input' | 'translate'>;

function alias(command: Command, suffix: string, route: Route, more?: Difference): CommandAlias {
  return { name: `${command.name}${suffix}`, command, route, ...more };
}

const CASE_TREATMENT = '/api/symptomDetail/:symptomDetailId/treatment';

export const commandAliases: CommandAlias[] = [
  alias(createCase, 'ForPerson', { ...createCase.route, path: '/api/client/:clientId/symptom/detail/new' }),
  alias(updateCase, 'Organisms', post('/api/symptom/detail/:id/organisms'), {
    input: updateCase.input.pick({ id: true, organismDetails: true, primaryLabId: true }),
    translate: ({ id, organismDetails, primaryLabId }) => ({ id, organismDetails, primaryLabId }),
  }),
  alias(saveSymptoms, 'Extension', post('/api/symptomdetailext'), {
    input: saveSymptoms.input.omit({ id: true }).extend({ caseId: recordId }),
    translate: (sent) => ({ ...sent, id: sent.caseId ?? sent.id }),
  }),
  alias(addPrecautions, 'ForPerson', post('/api/client/new/precaution'), {
    input: z.object({
      personId: recordId,
      precautionId: listId,
      created: instant.optional().describe('Its start; by default, now'),
    }),
    translate: (sent, now) => ({ precautions: [{ ...sent, startDate: sent.startDate ?? sent.created ?? now }] }),
  }),
  alias(deletePrecaution, 'ForPerson', post('/api/client/delete/precaution')),
  alias(recordTreatment, 'OnCase', post(CASE_TREATMENT), { translate: (sent) => ({ ...sent, brief: true }) }),
  alias(updateTreatment, 'OnCase', { method: 'PUT', path: CASE_TREATMENT }),
  alias(deleteTreatment, 'OnCase', { method: 'DELETE', path: `${CASE_TREATMENT}/:id/delete` }),
];
