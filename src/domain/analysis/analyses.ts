import type { Analysis } from './analysis';
import { caseFrequency, infectionRates, symptomDetails } from './case-analyses';
import { immunizationRates } from './immunization-rates';
import { isolationDays } from './isolation-days';
import { daysOfTherapy, medicationUsage } from './treatment-analyses';

export const analyses: Analysis[] = [
  symptomDetails,
  caseFrequency,
  infectionRates,
  medicationUsage,
  daysOfTherapy,
  immunizationRates,
  isolationDays,
];
