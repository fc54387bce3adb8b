import { testDetails } from '../../domain/labs/test-details';
import { genderLabels, statusLabels } from '../../domain/people/person';
import { staffCategoryLabels } from '../../domain/people/staff-category';
import { inWords } from '../../domain/text/matching';
import { formatDate } from '../../domain/time/calendar';

const labels: Record<string, string | undefined> = {
  patientId: 'ID',
  externalId: 'ID in the other system',
  clientType: 'Resident or staff',
  unitId: 'Unit',
  unitIds: 'Units',
  bedId: 'Bed',
  difficileTest: 'C. difficile test',
  cvx: 'CVX code',
};

export const labelOf = (field: string): string => labels[field] ?? inWords(field).replace(/ id$/, ' ID');

const codeLabels: Record<string, Record<string, string>> = {
  status: statusLabels,
  gender: genderLabels,
  staffCategory: staffCategoryLabels,
  specimenMethod: testDetails.specimenMethod.answers,
  difficileTest: testDetails.difficileTest.answers,
};

export function inPlainWords(field: string, value: string): string {
  // The month is named, because this is where a swapped day and month must show.
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return formatDate(value, 'D MMM YYYY');
  return codeLabels[field]?.[value] ?? value.replace(/^true$/, 'Yes').replace(/^false$/, 'No');
}
