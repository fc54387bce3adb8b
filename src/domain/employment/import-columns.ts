import { UP_TO_THIS_YEAR, yesOrNoColumn } from '../imports/columns';
import { frenchWorkers, glossary } from '../imports/french';
import type { FieldSpec } from '../imports/kind';
import { staffCategoryLabels } from '../people/person';
import { residentColumns } from '../people-in-files/columns';

const { firstName, middleName, lastName, name, gender, dateOfBirth, status, facility, unit } = residentColumns;

export const staffColumns = {
  staffId: {
    headers: 'employee id; employee no; staff no; badge no; payroll no; id',
    french: "no d'employé; matricule; id employé; identifiant",
  },
  firstName,
  middleName,
  lastName,
  name: { ...name, headers: `employee name; staff name; employee; ${name.headers}` },
  gender,
  dateOfBirth,
  employeeType: {
    headers: 'position; job title; job; role; title; occupation',
    french: "poste; titre d'emploi; fonction; emploi",
    choices: 'employeeTypes',
    inEnglish: glossary({
      ...frenchWorkers,
      'Registered Nurse': 'infirmiere?( autorisee?)?',
      'Nurse Practitioner': 'infirmiere? praticien(ne)?',
    }),
  },
  providerType: { headers: 'provider; prescriber', french: 'prescripteur', ...yesOrNoColumn },
  status: { ...status, headers: 'employment status; active', choices: ['Active', 'Inactive'] },
  staffCategory: {
    headers: 'nhsn category; category',
    french: 'catégorie',
    choices: Object.values(staffCategoryLabels),
    inEnglish: glossary({
      Employee: 'employe',
      Student: 'etudiante?|stagiaire',
      Volunteer: 'benevole',
      Agency: 'agence',
    }),
  },
  hireDate: {
    headers: 'date of hire; date hired; hired; start date; first day',
    french: "date d'embauche; embauche; date d'entrée; date de début",
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b(hire|start|join|embauch|commenc)/,
  },
  endDate: {
    headers: 'termination date; term date; date left; leaving date; last day; last day worked',
    french: "date de fin d'emploi; date de départ; date de fin; date de sortie",
    date: UP_TO_THIS_YEAR,
    tellingWords: /\b(term|end|left\b|leaving|separat|depart|resign|fin\b)/,
  },
  facility,
  unit: { ...unit, headers: `units; ${unit.headers}` },
} satisfies Record<string, FieldSpec>;
