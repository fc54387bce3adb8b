import { z } from 'zod';
import { defineCall } from '../core/call';
import { formatDate } from '../core/calendar';
import { listId } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { writeRichText, type Block } from '../core/rich-text';
import { found } from '../core/store';
import { facilityRecord } from '../organization/places';
import { readSettings } from '../organization/settings';
import { evidenceAt } from './evidence';
import { author, deficiencyFields, describeSeverity, MOST_DEFICIENCIES, type DeficiencyFields } from './plan';
import { subjectOf, type Elements, type Evidence } from './subjects';

const GAP = /(\[Fill in[^\]]*\])/;

/** How many places a person has yet to fill in. */
export function gapsIn(text: string): number {
  return (text.split(GAP).length - 1) / 2;
}

const block = (tag: Block['tag'], text: string): Block => ({
  tag,
  runs: text.split(GAP).flatMap((part) => (part ? { text: part, bold: tag === 'p' && GAP.test(part) } : [])),
  lists: [],
  startsItem: false,
});

const draftInput = z.object({
  facilityIds: z.tuple([listId]).describe("The plan's facility, whose figures are cited"),
  deficiencies: z.array(deficiencyFields).max(MOST_DEFICIENCIES),
});

export const draftSchema = z.object({ summary: z.string().describe('The text, as HTML'), draftedBy: author });

/** Writes the four parts that need wording. `figures` are the home's own. */
export type Writer = (deficiency: DeficiencyFields, figures: string[]) => Promise<Elements>;

const UNNAMED: DeficiencyFields = {
  deficiencyType: '[Fill in: the regulation cited]',
  description: null,
  severityLevel: 'Low',
  scopeSeverity: null,
  correction: null,
  owner: null,
  dueDate: null,
  proposed: false,
};

/** Whether a text is still headed as the draft of a plan with no deficiencies. */
export function isOutline(text: string): boolean {
  return text.startsWith(writeRichText([block('h2', UNNAMED.deficiencyType)]));
}

const headingOf = (deficiency: DeficiencyFields): string =>
  `${deficiency.deficiencyType}, severity ${describeSeverity(deficiency)}`;

function completion({ owner, dueDate }: DeficiencyFields, dateFormat: string): string {
  const due = dueDate ? formatDate(dueDate, dateFormat) : '[Fill in: date]';
  return `${owner ?? '[Fill in: who is responsible]'} will see that this is complete by ${due}.`;
}

/** The text with an edited deficiency's heading, owner and date, where those still stand as they were drafted. */
export function following(text: string, before: DeficiencyFields, after: DeficiencyFields, dateFormat: string): string {
  const html = (tag: Block['tag'], words: string): string => writeRichText([block(tag, words)]);
  const sections = text.split(/(?=<h2>)/);
  const at = sections.findIndex((section) => section.startsWith(html('h2', headingOf(before))));
  const updated = sections[at]
    ?.replace(html('h2', headingOf(before)), () => html('h2', headingOf(after)))
    .replace(html('p', completion(before, dateFormat)), () => html('p', completion(after, dateFormat)));
  return updated === undefined ? text : sections.with(at, updated).join('');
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
    const [finding = ''] = (description ?? '').split('\n');
    const parts: [heading: string, ...paragraphs: (string | null)[]][] = [
      ['1. For the residents who were affected', affected],
      ['2. Finding others who could be affected', others],
      ['3. Measures to prevent a repeat', correction, measures],
      ['4. Monitoring', figures.join(' '), monitoring],
      ['5. Completion date', completion(deficiency, dateFormat)],
    ];
    blocks.push(
      block('h2', deficiency === UNNAMED ? deficiencyType : headingOf(deficiency)),
      ...(finding ? [block('p', finding.length > 300 ? `${finding.slice(0, 300)}…` : finding)] : []),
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
  right: 'compliance.read',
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
  right: 'compliance.modify',
  route: { method: 'POST', path: '/api/ai/draft' },
  input: draftInput,
  output: draftSchema,
});
