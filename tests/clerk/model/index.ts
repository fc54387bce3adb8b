import { committeeReport } from './committee';
import { caseFrequency, infectionRates, symptomDetails } from './infections';
import { isolationDays } from './isolation';
import { epiCurve, outbreakCounts, outbreakFigures } from './outbreaks';
import { takeCensus } from './resident-days';
import { stewardship } from './stewardship';
import { daysOfTherapy, medicationUsage } from './therapy';
import { coverage, immunizationRates } from './vaccines';

const answers = {
  symptomDetails,
  caseFrequency,
  infectionRates,
  medicationUsage,
  daysOfTherapy,
  immunizationRates,
  isolationDays,
  coverage,
  stewardship,
  outbreakCounts,
  outbreakFigures,
  epiCurve,
  committeeReport,
};

/** The clerk's answer to each question, from the book alone. */
export function clerksAnswers(book, questions) {
  const census = takeCensus(book);
  return questions.map((question) => answers[question.about](book, census, question));
}
