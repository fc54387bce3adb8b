import { z } from 'zod';
import { defineCall } from '../core/call';
import { listId } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { found } from '../core/store';
import { facilityRecord } from '../places/places';
import { readSettings } from '../settings/settings';
import { writeRichText, type Block } from '../text/rich-text';
import { evidenceAt } from './evidence';
import { author, blankDeficiency, deficiencyFields, MOST_DEFICIENCIES, type DeficiencyFields } from './plan';
import { planRights } from './rights';
import { block, COMPLETION, completionOf, findingOf, headingOf, MEASURES } from './sections';
import { subjectOf, type Elements, type Evidence } from './subjects';

const draftInput = z.object({
  facilityIds: z.tuple([listId]).describe("The plan's facility, whose figures are cited"),
  deficiencies: z.array(deficiencyFields).max(MOST_DEFICIENCIES),
});

export const draftSchema = z.object({ summary: z.string().describe('The text, as HTML'), draftedBy: author });

/** Writes the four parts that need wording. `figures` are the home's own. */
export type Writer = (deficiency: DeficiencyFields, figures: string[]) => Promise<Elements>;

const UNNAMED = { ...blankDeficiency, deficiencyType: '[Fill in: the regulation cited]' };

/** Whether a text is still headed as the draft of a plan with no deficiencies. */
export function isOutline(text: string): boolean {
  return text.startsWith(writeRichText([block('h2', UNNAMED.deficiencyType)]));
}

/** The five elements of a plan of correction, for each deficiency. The figures and dates never come from the writer. */
async function draftText(
  deficiencies: DeficiencyFields[],
  write: Writer,
  evidence: Record<Evidence, string | undefined>,
  dateFormat: string,
): Promise<string> {
  const blocks: Block[] = [];
  for (const deficiency of deficiencies.length > 0 ? deficiencies : [UNNAMED]) {
    const { deficiencyType, description, correction } = deficiency;
    const figures = subjectOf(deficiencyType, description).evidence.flatMap((kind) => evidence[kind] ?? []);
    const { affected, others, measures, monitoring } = await write(deficiency, figures);
    const finding = findingOf(deficiency);
    const parts: [heading: string, ...paragraphs: (string | null)[]][] = [
      ['1. For the residents who were affected', affected],
      ['2. Finding others who could be affected', others],
      [MEASURES, correction, measures],
      ['4. Monitoring', figures.join(' '), monitoring],
      [COMPLETION, completionOf(deficiency, dateFormat)],
    ];
    blocks.push(
      block('h2', deficiency === UNNAMED ? deficiencyType : headingOf(deficiency)),
      ...(finding ? [block('p', finding)] : []),
      ...parts.flatMap(([heading, ...texts]) => [
        block('h3', heading),
        ...texts.flatMap((text) => (text ? block('p', text) : [])),
      ]),
    );
  }
  return writeRichText(blocks);
}

export const fromTemplates: Writer = ({ deficiencyType, description }) =>
  Promise.resolve(subjectOf(deficiencyType, description));

/** Reads all that a draft needs, so that a slow writer holds no transaction. */
export async function prepareDraft(
  input: z.output<typeof draftInput>,
  context: QueryContext,
): Promise<(write: Writer) => Promise<string>> {
  const { id } = found(await context.store.get(facilityRecord, input.facilityIds[0]));
  const [evidence, { dateFormat }] = [await evidenceAt(id, context), await readSettings(context.store)];
  return (write) => draftText(input.deficiencies, write, evidence, dateFormat);
}

export const draftFromTemplates = defineQuery({
  name: 'plans.draft',
  summary: "A plan's text, from templates and the home's own figures. It stores nothing",
  right: planRights.read,
  route: { method: 'POST', path: '/api/compliance/draft' },
  input: draftInput,
  output: draftSchema,
  run: async (input, context) => ({
    summary: await (await prepareDraft(input, context))(fromTemplates),
    draftedBy: 'templates' as const,
  }),
});

export const draftWithModel = defineCall({
  name: 'plans.draftWithModel',
  summary: "A plan's text, from the language model. It stores nothing",
  right: planRights.modify,
  route: { method: 'POST', path: '/api/ai/draft' },
  input: draftInput,
  output: draftSchema,
});
