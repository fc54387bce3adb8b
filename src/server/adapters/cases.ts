import { signsSchema } from '../../domain/case-record/case';
import { NOT_RESOLVED } from '../../domain/case-record/outcomes';
import { readCaseRow, symptomRowSchema } from '../../domain/cases/case-row';
import { getCase, searchCases } from '../../domain/cases/search-cases';
import { recordId } from '../../domain/core/fields';
import { pagingInput } from '../../domain/core/paging';
import { defineQuery, type Query } from '../../domain/core/query';
import { byId, found } from '../../domain/core/store';
import { labRowSchema, readLabRows } from '../../domain/labs/lab-row';
import { named } from '../../domain/lists/pick-lists';
import { namesOnOffer, readEntries } from '../../domain/lists/storage';
import { readPersonRow } from '../../domain/people/person-row';
import { caseRights } from '../../domain/people/rights';
import { forEveryone } from './routes';
import { servedCases, servedCaseSchema } from './served-case';
import { z } from 'zod';

const ofCase = { right: caseRights.read, input: z.object({ id: recordId }) } as const;

const servedSearch = defineQuery({
  ...searchCases,
  output: searchCases.output.extend({ content: z.array(servedCaseSchema) }),
  async run(filter, context) {
    const page = await searchCases.run(filter, context);
    return { ...page, content: await servedCases(page.content, context) };
  },
});

const servedCase = defineQuery({
  ...getCase,
  output: servedCaseSchema,
  run: async (input, context) => found((await servedCases([await getCase.run(input, context)], context))[0]),
});

const caseRowsForExport = defineQuery({
  ...servedSearch,
  name: 'cases.export',
  summary: 'Infection cases for a workbook. The size has no cap',
  route: { ...searchCases.route, path: '/api/infection/export' },
  input: searchCases.input.extend(pagingInput(500)),
});

const caseSymptoms = defineQuery({
  ...ofCase,
  name: 'cases.symptomsOf',
  summary: "One case's symptoms",
  route: { method: 'GET', path: '/api/symptomDetails/:id/symptoms' },
  output: z.array(symptomRowSchema),
  run: async (input, context) => (await readCaseRow(input, context)).symptoms,
});

const extensionSchema = signsSchema.omit({ symptomIds: true }).extend({ caseId: recordId });

const caseExtension = defineQuery({
  ...ofCase,
  name: 'cases.extension',
  summary: "One case's custom symptoms, other findings and measurements",
  route: { method: 'GET', path: '/api/symptomdetailext/symptomdetail/:id' },
  output: extensionSchema,
  async run(input, context) {
    const row = await readCaseRow(input, context);
    return extensionSchema.parse({ ...row, caseId: row.id });
  },
});

const caseLabs = defineQuery({
  ...ofCase,
  name: 'cases.labs',
  summary: "One case's lab results",
  route: { method: 'GET', path: '/api/symptomDetail/:id/labs' },
  output: z.array(labRowSchema),
  shows: (labs) => labs.slice(0, 1).map((lab) => lab.personId),
  async run(input, context) {
    const ids = (await readCaseRow(input, context)).labRecords.map(({ id }) => id);
    return readLabRows(ids, context);
  },
});

const personSymptoms = defineQuery({
  name: 'people.symptoms',
  summary: "A person's symptoms are those of their open cases, so this answers with those and stores nothing",
  right: caseRights.modify,
  route: { method: 'PUT', path: '/api/clients/:id/symptoms' },
  input: z.object({ id: recordId }),
  output: z.object({ id: recordId, clientSymptoms: z.array(symptomRowSchema) }),
  shows: ({ id }) => [id],
  async run(input, context) {
    const { id } = await readPersonRow(input, context);
    const filter = searchCases.input.parse({ personId: id, outcomes: [NOT_RESOLVED], size: 1000 });
    const { content } = await searchCases.run(filter, context);
    return { id, clientSymptoms: [...byId(content.flatMap((infection) => infection.symptoms)).values()] };
  },
});

const medication = named.extend({ classification: z.string() });
const names = z.array(z.string());

const treatmentConfig = defineQuery({
  ...forEveryone('treatments.config', '/api/treatment/config', 'The pick lists of a treatment'),
  output: z.object({
    medications: z.array(medication),
    archivedMedications: z.array(medication),
    dosages: names,
    frequencies: names,
    routes: names,
  }),
  async run(_, { store }) {
    const entries = await readEntries(store, 'medications');
    const listed = (archived: boolean): z.infer<typeof medication>[] =>
      entries.filter((entry) => entry.archived === archived).map((entry) => medication.parse(entry));
    return {
      medications: listed(false),
      archivedMedications: listed(true),
      dosages: await namesOnOffer(store, 'dosages'),
      frequencies: await namesOnOffer(store, 'frequencies'),
      routes: await namesOnOffer(store, 'routes'),
    };
  },
});

export const caseAdapters: Query[] = [
  servedSearch,
  servedCase,
  caseRowsForExport,
  caseSymptoms,
  caseExtension,
  caseLabs,
  personSymptoms,
  treatmentConfig,
];
