import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { NOT_RESOLVED, OUTCOMES } from '../../domain/case-record/outcomes';
import { caseRights } from '../../domain/case-record/rights';
import type { CaseFilter } from '../../domain/cases/case-filter';
import { casesExport } from '../../domain/cases/exports';
import { dateOrInstant, listId } from '../../domain/core/fields';
import { anyOf, filterText, wholeNumber } from '../../domain/core/limits';
import { parseInput } from '../../domain/core/parse-input';
import { Problem } from '../../domain/core/problem';
import { seenBy } from '../../domain/core/query';
import { requireRight } from '../../domain/core/rights';
import { planSchema, readPlan } from '../../domain/floor-map/floor-plan';
import { personType } from '../../domain/people/person';
import type { Report } from '../../domain/reports/report';
import { audit } from '../database/audit';
import { readFile } from '../database/files';
import { SqlStore } from '../database/sql-store';
import { workbookOf } from '../documents/build';
import { XLSX } from '../documents/document-routes';
import { serveCall, type ServedCall } from '../http/call-routes';
import { declaredSchema } from '../http/openapi';
import { sendProblem } from '../http/problem-replies';
import { inputReader, spellerFor, spellProblem } from '../http/read-input';
import { answerQuery } from '../http/serve-query';
import type { Services } from '../http/services';

const mapImage = serveCall(
  {
    name: 'floorPlan.image',
    summary: "A unit's uploaded floor plan, and where its beds are on it",
    right: caseRights.read,
    route: { method: 'GET', path: '/api/unit/:id/mapimage/base64' },
    input: z.object({ id: listId }),
    output: z.object({ contentType: z.string(), base64: z.string(), spots: planSchema.shape.spots }),
  },
  ({ id }, { database, user }) =>
    database.read(async (sql) => {
      const { image, spots } = await readPlan(seenBy(user, new SqlStore(sql)), id);
      const file = image && (await readFile(sql, image, user));
      if (!file) throw new Problem('not-found', { detail: 'This unit has no floor plan.' });
      return { contentType: file.type, base64: Buffer.from(file.bytes).toString('base64'), spots };
    }),
);

export const floorMapCalls: ServedCall[] = [mapImage];

const texts = anyOf(filterText).optional();
const ids = anyOf(listId).optional();
const choices = anyOf(z.union([listId, filterText])).optional();
const flag = z.boolean().optional();

const excelExport = {
  name: 'floorMap.excel',
  summary: 'The cases that began on a unit, as an Excel workbook',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/symptomDetail/unit/:unitId/export/excel' },
  input: z.object({
    unitId: wholeNumber.describe('0 names no unit'),
    units: ids.describe('More units'),
    facilityIds: ids,
    start: dateOrInstant.optional().describe('The first onset date'),
    end: dateOrInstant.optional(),
    types: choices.describe('Infection sites'),
    subType: texts,
    origin: texts,
    confirmed: flag,
    precaution: choices,
    organism: texts.describe('Primary organisms'),
    resolved: flag,
    familyNotified: flag,
    managerNotified: flag,
    physicianNotified: flag,
    personType: personType.optional(),
    firstName: z.string().max(250).optional(),
    lastName: z.string().max(250).optional(),
    treatmentId: choices.describe('Medications'),
    clientActive: flag,
  }),
  output: z.string(),
} as const;

function asCaseFilter(query: z.output<typeof excelExport.input>): Partial<CaseFilter> {
  const { unitId, units = [], resolved, clientActive } = query;
  const { facilityIds, familyNotified, managerNotified, physicianNotified, firstName, lastName } = query;
  return {
    facilityIds,
    unitIds: unitId === 0 ? units : [unitId, ...units],
    onsetDateFrom: query.start,
    onsetDateTo: query.end,
    infectionSites: query.types,
    infectionSiteSubTypes: query.subType,
    origins: query.origin,
    caseStatus: query.confirmed,
    precautions: query.precaution,
    primaryOrganisms: query.organism,
    medications: query.treatmentId,
    familyNotified,
    managerNotified,
    physicianNotified,
    personType: query.personType,
    firstName,
    lastName,
    ...(resolved !== undefined && { outcomes: resolved ? [...OUTCOMES] : [NOT_RESOLVED] }),
    ...(clientActive !== undefined && { clientStatus: clientActive ? ['C'] : ['D', 'T'] }),
  };
}

/** Its answer is not JSON, so it cannot be one of the served calls. */
export function floorMapExportRoute(app: FastifyInstance, services: Services): void {
  const { route, right, input } = excelExport;
  const readInput = inputReader(excelExport);
  const declared = declaredSchema(excelExport);
  const workbook = { description: 'Success', content: { [XLSX]: { schema: { type: 'string', format: 'binary' } } } };
  const schema = { ...declared, response: { ...(declared.response as object), 200: workbook } };

  app.get(route.path, { schema }, async (request, reply) => {
    const { user } = request.caller;
    try {
      requireRight(user, right);
      const filter = asCaseFilter(parseInput(input, readInput(request)));
      const report = (await answerQuery(services, request, casesExport, filter)) as Report;
      const bytes = Buffer.from(await workbookOf(report));
      const event = {
        username: user.username,
        action: 'report.export',
        at: services.now(),
        detail: `${route.path} (API)`,
      };
      await services.database.write((sql) => audit(sql, event));
      return await reply.type(XLSX).header('content-disposition', 'attachment; filename="report.xlsx"').send(bytes);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return sendProblem(reply, spellProblem(error.toJSON(), route, spellerFor(request, excelExport.name)));
    }
  });
}
