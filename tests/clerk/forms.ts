import { PLACINGS } from './model/stays';

/** How each fact is typed in: a command's name and its input. Entries go by their id, or by today's name. */

export const idOf = (book, list, first) => book.names[list][first].id;
const nameOf = (book, list, first) => book.names[list][first].name;
export const instant = (at) => at && new Date(at).toISOString();

/** Ids rise in the order of entry, as a tablet's do. */
export const newId = (book) => `00000000-0000-7000-8000-${String((book.ids = (book.ids ?? 0) + 1)).padStart(12, '0')}`;

const named = (id) => ({ id, firstName: 'Person', lastName: String(Number(id.slice(-12))) });

export function residentForm({ id }, { date, place, undated }) {
  return [
    'person.create',
    { ...named(id), patientId: id.slice(-6), ...place, ...(!undated && { admissionDate: date }) },
  ];
}

export const stayForm = (person, { id, kind, date, place }, more = {}) => [
  'stay.record',
  { id: person.id, stayId: id, kind, date, ...(PLACINGS.includes(kind) && place), ...more },
];

export function staffForm({ id }, { facilityId, from, to, unitIds }) {
  const job = { facilityId, unitIds, hireDate: from ?? undefined, endDate: to ?? undefined };
  const details = { personType: 'Staff', staffId: id.slice(-6), providerType: 'No', employeeType: 'Dietary' };
  return ['person.create', { ...named(id), ...details, ...job }];
}

export const jobForm = (person, { id, facilityId, from, to, unitIds }) => [
  'employment.record',
  { id, personId: person.id, facilityId, startDate: from, endDate: to, unitIds },
];

export const symptomIds = (book, site, symptoms) => symptoms.map((name) => idOf(book, 'symptoms', `${site}: ${name}`));

export const caseForm = (book, infection, more = {}) => [
  'case.create',
  {
    id: infection.id,
    personId: infection.person.id,
    facilityId: infection.filedAt,
    infectionSite: idOf(book, 'sites', infection.site),
    infectionType: infection.type,
    symptomIds: symptomIds(book, infection.site, infection.symptoms),
    onsetDate: infection.onset,
    confirmed: infection.confirmed,
    hospitalizedDate: infection.hospitalized,
    allowDuplicate: true,
    ...more,
  },
];

export const resolutionForm = ({ id }, { resolved, outcome, detail }, more = {}) => [
  'case.resolve',
  { id, resolutionDate: resolved, outcome, outcomeSubType: detail, ...more },
];

export const precautionFields = (book, { id, kind, start, end }) => ({
  id,
  precautionId: idOf(book, 'precautionTypes', kind),
  startDate: instant(start),
  endDate: instant(end),
});

export const precautionForm = (book, precaution) => [
  'precaution.add',
  {
    precautions: [
      { ...precautionFields(book, precaution), personId: precaution.person.id, caseId: precaution.case?.id },
    ],
  },
];

const orderFields = (book, { drug, route, end }) => ({
  medicationId: idOf(book, 'medications', drug),
  route: nameOf(book, 'routes', route),
  endDate: end,
});

export const courseFields = (book, course) => ({
  ...orderFields(book, course),
  id: course.id,
  caseId: course.case?.id ?? null,
  startDate: course.start,
  daysOfTherapy: course.typedDays,
  prophylactic: course.prophylactic,
  provider: course.provider,
});

export const courseForm = (book, course) => [
  'treatment.record',
  { ...courseFields(book, course), personId: course.person.id, dosage: '250 mg', frequency: 'Twice daily' },
];

export const timeOutForm = (book, { id }, { decision, date }, next, more = {}) => [
  'treatment.timeOut',
  {
    id,
    decision,
    reviewed: date,
    reviewedBy: 'Prescriber A',
    ...(next && { nextId: next.id, next: orderFields(book, next) }),
    ...more,
  },
];

export const labFields = (book, lab) => ({
  id: lab.id,
  collectionDate: lab.collected,
  cultureDate: lab.collected,
  source: nameOf(book, 'labSources', lab.source),
  result: nameOf(book, 'labResults', lab.result),
  organism: lab.organism && nameOf(book, 'organisms', lab.organism),
  colonyCount: lab.colonies,
});

export const labForm = (book, lab) => [
  'lab.record',
  {
    ...labFields(book, lab),
    personId: lab.person.id,
    caseId: lab.case?.id,
    labId: lab.id.slice(-6),
    procedure: 'Unknown',
    reason: 'Symptomatic',
  },
];

export const doseFields = (book, { id, vaccine, product, date, declined }) => ({
  id,
  description: nameOf(book, 'immunizationTypes', vaccine),
  date,
  declined,
  ...(declined ? { declinedReason: 'Other' } : { vaccineType: nameOf(book, 'vaccines', product), location: 'Unknown' }),
});

export const doseForm = (book, dose) => [
  'immunization.record',
  { ...doseFields(book, dose), personId: dose.person.id },
];

export const outbreakFields = (book, outbreak) => ({
  id: outbreak.id,
  scope: outbreak.unitIds.length > 0 ? 'Unit' : 'Facility',
  unitIds: outbreak.unitIds,
  organism: outbreak.organisms.map((organism) => nameOf(book, 'organisms', organism)),
  declaredDate: outbreak.declared,
  resolvedDate: outbreak.resolved,
  residentsAtRisk: outbreak.residentsAtRisk,
  staffAtRisk: outbreak.staffAtRisk,
});

export const outbreakForm = (book, outbreak, cases) => [
  'outbreak.declare',
  {
    ...outbreakFields(book, outbreak),
    facilityId: outbreak.facilityId,
    typeValue: idOf(book, 'sites', outbreak.site),
    caseIds: cases.map(({ id }) => id),
  },
];

export function observationFields(book, { id, place, at, moments, action, seconds }) {
  const [moment, ...otherMoments] = moments.map((each) => idOf(book, 'moments', each));
  const outcome = { outcome: action, seconds };
  return { id, ...place, collectionDate: instant(at), workerType: 1, moment, otherMoments, outcome };
}

export const observationForm = (book, observation) => [
  'observation.record',
  { observations: [observationFields(book, observation)] },
];

export const ppeForm = (_, { id, place, at, answers, seconds }) => [
  'ppe.record',
  { id, ...place, recordedLocalTimestamp: instant(at), workerTypeId: 1, auditTypeId: 1, answers, seconds },
];

export function typedDaysForm(_, { month, ...entry }) {
  const [year, number] = month.split('-').map(Number);
  return ['residentDays.save', { entries: [{ ...entry, year, month: number }] }];
}
