import type { Answer } from '../../domain/imports/corrections/answers';
import type { ImportReport } from '../../domain/imports/report';
import type { ImportOptions } from '../../domain/spreadsheets/options';
import type { PlacedRemark, Remark } from '../../domain/spreadsheets/row';

const hints: Record<Exclude<keyof ImportOptions, Answer>, string> = {
  map: 'Name the column with --map field=Header, or by its place with --map field=#3.',
  set: 'Give every row a value with --set field=Value.',
  values: 'Say what it stands for with --value field:From=To.',
  year: 'Give it with --year.',
  createPeople: 'Add them with --create-people.',
  facility: 'Choose one with --facility NAME.',
  sheet: 'Choose one with --sheet NAME.',
  encoding: 'Name another with --encoding, such as macintosh or windows-1250.',
  dateOrder: 'Say which with --date-order dmy or --date-order mdy.',
  dateSystem: 'For a file from an old Mac, add --date-system 1904.',
};

function hintFor(option: keyof ImportOptions, line: number | undefined): string {
  if (option === 'takeFile' || option === 'keepHere') return `Answer with --take-file ${line} or --keep-here ${line}.`;
  if (option === 'sameRecord' || option === 'newRecord')
    return `Answer with --same-record ${line} or --new-record ${line}.`;
  return hints[option];
}

/** A line for the remark, and one for each question that came with it. */
export function withHint({
  message,
  option,
  line,
  others = [],
}: PlacedRemark & { others?: readonly Remark[] }): string {
  return [option ? `${message} ${hintFor(option, line)}` : message, ...others.map(withHint)].join('\n');
}

function remarkLine(remark: PlacedRemark): string {
  const place = [remark.line && `Line ${remark.line}`, remark.field].filter(Boolean).join(', ');
  return `  ${place && `${place}: `}${withHint(remark)}\n`;
}

export function* reportAsText(report: ImportReport & { importId?: string }, dryRun: boolean): Generator<string> {
  const columns = Object.entries(report.columns).map(([field, header]) => `${field}="${header}"`);
  if (columns.length > 0) yield `Columns read: ${columns.join(', ')}\n`;
  if (report.ignoredColumns.length > 0) yield `Columns ignored: ${report.ignoredColumns.join(', ')}\n`;
  for (const [title, remarks] of Object.entries({ Notes: report.notes, Rejected: report.problems })) {
    if (remarks.length > 0) yield `${title}:\n`;
    for (const remark of remarks) yield remarkLine(remark);
  }
  const { created, updated, unchanged, rejected, held, skipped, importId } = report;
  yield `${created} created, ${updated} updated, ${unchanged} unchanged, ${rejected} rejected${skipped ? `, ${skipped} left out` : ''}.\n`;
  if (held > 0)
    yield `${held} of the rejected only wait${held === 1 ? 's' : ''} for an answer. Each flag takes lines, such as 3,7, or all.\n`;
  if (importId && created + updated > 0) yield `To undo it: wardlight undo-import ${importId}\n`;
  if (dryRun) yield 'This was a dry run: nothing was saved.\n';
}

/** A line for each row, so that a large report is never one string. */
export function* reportAsJson({ rows, ...summary }: ImportReport, dryRun: boolean): Generator<string> {
  yield `${JSON.stringify({ dryRun, ...summary }).slice(0, -1)},"rows":[`;
  for (const [index, row] of rows.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(row)}`;
  yield '\n]}\n';
}
