import { z } from 'zod';
import type { Writer } from '../../domain/action-plans/draft';
import { abilities, descriptionSchema, type ChartDescription } from '../../domain/assistant/chart-terms/description';
import { faultIn, type Vocabulary } from '../../domain/assistant/chart-terms/vocabulary';
import { withTodaysNames } from '../../domain/assistant/names-today';
import { requiredText } from '../../domain/core/fields';
import { Problem } from '../../domain/core/problem';
import { ask, type Model } from './model';

const element = requiredText(3000);
const elementsSchema = z.object({ affected: element, others: element, measures: element, monitoring: element });

const DRAFTING = `You draft one part of a long-term care home's plan of correction, for one cited deficiency.
Write four short paragraphs of plain text: "affected", what will be done for the residents who were affected; "others", how others who could be affected will be found; "measures", what will change so that it does not happen again; "monitoring", how the fix will be checked.
Use the future tense. Never say that anything has been done. Invent no name, date or number: write [Fill in: what is needed] instead. The home's figures are printed separately, so do not repeat them.`;

/** It sees the finding as the report words it, and the home's totals. */
export function writerOf(model: Model): Writer {
  return ({ deficiencyType: cited, description: finding, severityLevel, correction: plannedCorrection }, figures) =>
    ask(model, DRAFTING, { cited, finding, severityLevel, plannedCorrection, figures }, elementsSchema);
}

const CHARTING = `You change the description of a chart as a nurse asks. A follow-up ("only staff", "by week", "what about flu") keeps whatever it does not mention. A new question ("all infection cases", "prescriptions by class") keeps the dates and facilities, and drops the earlier measure and every other filter.
A word for a family, such as "flu", means every entry of that family; "meanings" gives each name's code.
Use only the names and ids in "vocabulary", and for each dataset only what "abilities" allows. Both dates are included.
If no such chart can answer the request, or it asks for a measure that "abilities" lacks, give null as the description.`;

/** It sees the request, the description and the names in the pick lists, and no number or record. */
export async function interpret(
  model: Model,
  request: string,
  current: ChartDescription,
  vocabulary: Vocabulary,
): Promise<ChartDescription | null> {
  const answer = z.object({ description: descriptionSchema.nullable() });
  const data = { request, current: withTodaysNames(current, vocabulary), vocabulary, abilities };
  const { description } = await ask(model, CHARTING, data, answer);
  if (description && faultIn(description, vocabulary))
    throw new Problem('model-failed', { detail: 'The language model described a chart that cannot be drawn.' });
  return description;
}
