import { z } from 'zod';
import { NOT_RESOLVED, OUTCOMES } from '../../domain/case-record/outcomes';
import type { CaseFilter } from '../../domain/cases/case-filter';
import { casesExport } from '../../domain/cases/exports';
import { dateOrInstant, listId } from '../../domain/core/fields';
import { anyOf, filterText, wholeNumber } from '../../domain/core/limits';
import { parseInput } from '../../domain/core/parse-input';
import { pickFields } from '../../domain/core/pick-fields';
import { Problem } from '../../domain/core/problem';
import { planSchema, readPlan } from '../../domain/floor-map/floor-plan';
import { personType } from '../../domain/people/person';
import { caseRights } from '../../domain/people/rights';
import { fileNameOf } from '../../domain/reports/file-name';
import type { Report } from '../../domain/reports/report';
import { readFile } from '../database/files';
import { seenIn } from '../database/query-context';
import { workbookOf } from '../documents/build';
import { XLSX } from '../documents/document-routes';
import { serveCall, type ServedCall } from '../http/call-routes';
import { answerQuery } from '../http/serve-query';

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
      const { image, spots } = await readPlan(seenIn(sql, user), id);
      const file = image && (await readFile(sql, image, user));
      if (!file) throw new Problem('not-found', { detail: 'This unit has no floor plan.' });
      return { contentType: file.type, base64: Buffer.from(file.bytes).toString('base64'), spots };
    }),
);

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
  return {
    ...pickFields(query, ['facilityIds', 'personType', 'firstName', 'lastName']),
    ...pickFields(query, ['familyNotified', 'managerNotified', 'physicianNotified']),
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
    ...(resolved !== undefined && { outcomes: resolved ? [...OUTCOMES] : [NOT_RESOLVED] }),
    ...(clientActive !== undefined && { clientStatus: clientActive ? ['C'] : ['D', 'T'] }),
  };
}

const excelCall: ServedCall = {
  ...excelExport,
  file: { type: XLSX },
  async answer(input, context) {
    const filter = asCaseFilter(parseInput(excelExport.input, input));
    const report = (await answerQuery(context, context.request, casesExport, filter)) as Report;
    return { name: fileNameOf(report, 'xlsx'), bytes: Buffer.from(await workbookOf(report)) };
  },
};

export const floorMapCalls = [mapImage, excelCall];
