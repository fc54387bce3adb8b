import { Questions } from '../../spreadsheets/import-error';
import type { ImportOptions } from '../../spreadsheets/options';
import { decodeText } from '../../spreadsheets/tables/decode-text';
import { formatOf } from '../../spreadsheets/tables/file-format';
import { checkFileSize } from '../../spreadsheets/tables/limits';
import { readCsv } from '../../spreadsheets/tables/read-csv';
import type { Sheet } from '../../spreadsheets/tables/sheet';
import type { ImportKind, OwnWords } from '../kind';
import { findTable } from './find-table';
import { HeaderMatcher, withFieldNames } from './match-headers';
import { readRows, type ReadFile } from './read-rows';

/** What a server and a browser each provide in their own way. */
interface Host {
  thisYear: number;
  ownWords?: OwnWords;
  readWorkbook(bytes: Uint8Array): Promise<Sheet[]>;
  /** Told as soon as they are known, so that a screen can offer them even if the file is then refused. */
  onColumns?(headers: string[], columns: ReadonlyMap<string, number>): void;
  /** May throw a question of the host's own, which is then asked together with the file's. */
  check?(file: ReadFile): void;
}

/** From a file's bytes to its rows. It needs no records, and throws an `ImportError` where it cannot be sure. */
export async function readFile(
  kind: ImportKind,
  bytes: Uint8Array,
  asked: ImportOptions,
  host: Host,
): Promise<ReadFile> {
  checkFileSize(bytes.length);
  const options = withFieldNames(kind, asked);
  const matcher = new HeaderMatcher(kind, options);
  const decoded = formatOf(bytes) === 'text' ? decodeText(bytes, options.encoding) : undefined;
  const sheets = decoded ? [readCsv(decoded.text, matcher.score)] : await host.readWorkbook(bytes);
  const table = findTable(sheets, matcher, options.sheet);
  const { cells } = table.header;
  host.onColumns?.(cells, new Map());
  const questions = new Questions();
  const matched = matcher.columns(cells, questions);
  host.onColumns?.(cells, matched.columns);
  const file = readRows(kind, table, matched, options, host, questions);
  questions.during(() => host.check?.(file));
  questions.stopIfAny();
  return { ...file, notes: [...(decoded?.notes ?? []), ...file.notes] };
}
