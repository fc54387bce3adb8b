import type { ListName } from './catalogue';

interface ListWords {
  group: string;
  title: string;
  /** One entry, as in "Add a symptom". */
  one: string;
  about?: string;
}

export const listWords: Record<ListName, ListWords> = {
  sites: { group: 'Cases', title: 'Infection sites', one: 'an infection site' },
  infectionTypes: { group: 'Cases', title: 'Infection types', one: 'an infection type' },
  symptoms: { group: 'Cases', title: 'Symptoms', one: 'a symptom' },
  customSymptoms: {
    group: 'Cases',
    title: 'Custom symptoms',
    one: 'a custom symptom',
    about: 'Extra symptoms that a nurse can tick. They count toward no definition.',
  },
  caseOrigins: { group: 'Cases', title: 'Origins of a case', one: 'an origin' },
  precautionTypes: { group: 'Cases', title: 'Precautions', one: 'a precaution' },
  organisms: { group: 'Labs', title: 'Organisms', one: 'an organism' },
  labProcedures: { group: 'Labs', title: 'Lab procedures', one: 'a lab procedure' },
  labSources: { group: 'Labs', title: 'Lab sources', one: 'a lab source' },
  labResults: { group: 'Labs', title: 'Lab results', one: 'a lab result' },
  medications: { group: 'Treatments', title: 'Medications', one: 'a medication' },
  dosages: { group: 'Treatments', title: 'Dosages', one: 'a dosage' },
  frequencies: { group: 'Treatments', title: 'Frequencies', one: 'a frequency' },
  routes: { group: 'Treatments', title: 'Routes', one: 'a route' },
  immunizationTypes: { group: 'Immunizations', title: 'Immunization types', one: 'an immunization type' },
  vaccines: { group: 'Immunizations', title: 'Vaccines', one: 'a vaccine' },
  immunizationLocations: { group: 'Immunizations', title: 'Injection sites', one: 'an injection site' },
  declinedReasons: { group: 'Immunizations', title: 'Reasons for declining', one: 'a reason' },
  employeeTypes: { group: 'Staff', title: 'Employee types', one: 'an employee type' },
  workerTypes: {
    group: 'Audits',
    title: 'Worker types',
    one: 'a worker type',
    about: 'An observer sees them in this order.',
  },
  moments: {
    group: 'Audits',
    title: 'Hand hygiene moments',
    one: 'a moment',
    about: 'An observer sees them in this order.',
  },
  customTypes: {
    group: 'Audits',
    title: 'Custom types',
    one: 'a custom type',
    about: 'Extra things that an observation can note, such as “Gloves worn”.',
  },
  ppeForms: {
    group: 'Audits',
    title: 'PPE forms',
    one: 'a PPE form',
    about: 'Give each form its steps under “PPE steps”.',
  },
  ppeSteps: { group: 'Audits', title: 'PPE steps', one: 'a step', about: 'In the order that they should be done.' },
  auditTypes: { group: 'Audits', title: 'PPE audit types', one: 'an audit type' },
};
