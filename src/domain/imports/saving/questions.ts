import type { Remark } from '../../spreadsheets/row';
import { inWords } from '../../text/matching';
import type { RowQuestion } from '../import-calls';

const shown = (value: string): string => (value ? `"${value}"` : 'blank');

function bothValues({ fields }: RowQuestion): string {
  return fields
    .map(({ field, before, after }) => `${inWords(field)} is ${shown(before)} here, and ${shown(after)} in the file.`)
    .join(' ');
}

export function whyHeld(question: RowQuestion): Remark {
  const { topic, subject, by, fields } = question;
  const [why, option] =
    topic === 'edited'
      ? ([`${by} entered or changed this record here.`, 'takeFile'] as const)
      : (['This may correct a record that is here, or be another one.', 'sameRecord'] as const);
  return { field: fields[0]?.field, message: `${subject ? `${subject}: ` : ''}${why} ${bothValues(question)}`, option };
}

export const whyKept = (question: RowQuestion): Remark => ({
  field: question.fields[0]?.field,
  message: `What is here was kept. ${bothValues(question)}`,
});
