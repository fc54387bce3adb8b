import { catalogue } from '../../domain/catalogue';
import type { Id, Identified, RecordType, Stored } from '../../domain/core/record';
import type { Match, Store } from '../../domain/core/store';
import { pickLists } from '../../domain/lists/define-list';
import { batches } from './batches';
import { columnOf, indexesOf, recordSql, rowOf, tableOf } from './record-tables';
import type { Sql } from './tables';

const parse = <Fields extends Identified>(rows: { body: string }[]): Stored<Fields>[] =>
  rows.map((row) => JSON.parse(row.body) as Stored<Fields>);

const isList = (type: RecordType): boolean => Boolean(type.reference) || type.kind === 'pickList';

// Any read may need a list, and nothing runs it again here as on a tablet.
await catalogue.collect(pickLists);

export class SqlStore implements Store {
  readonly catalogue = catalogue;
  private readonly sql: ReturnType<typeof recordSql>;

  private lists: Map<RecordType, Stored[]> | undefined;

  constructor(sql: Sql) {
    this.sql = recordSql(sql);
  }

  /** For a transaction that runs many commands: settings, places and pick lists are then read once. */
  keepingLists(): this {
    this.lists = new Map();
    return this;
  }

  forgetLists(): void {
    this.lists?.clear();
  }

  async get<Fields extends Identified>(type: RecordType<Fields>, id: Id): Promise<Stored<Fields> | undefined> {
    if (this.lists && isList(type)) return (await this.all(type)).find((record) => String(record.id) === String(id));
    return (await this.getMany(type, [String(id)]))[0];
  }

  async getMany<Fields extends Identified>(
    type: RecordType<Fields>,
    ids: readonly string[],
  ): Promise<Stored<Fields>[]> {
    const records: Stored<Fields>[] = [];
    for (const batch of batches(ids)) {
      records.push(
        ...parse<Fields>(await this.sql.selectFrom(tableOf(type)).select('body').where('id', 'in', batch).execute()),
      );
    }
    return records;
  }

  async find<Fields extends Identified>(
    type: RecordType<Fields>,
    index: string,
    match: Match,
  ): Promise<Stored<Fields>[]> {
    const column = columnOf(index);
    let select = this.sql.selectFrom(tableOf(type)).select('body').orderBy(column).orderBy('id');
    if (typeof match !== 'object') return parse(await select.where(column, '=', String(match)).execute());
    select = select.where(column, '>=', match.from ?? '');
    if (match.to !== undefined) select = select.where(column, '<=', match.to);
    return parse(await select.execute());
  }

  async all<Fields extends Identified>(type: RecordType<Fields>): Promise<Stored<Fields>[]> {
    const kept = this.lists?.get(type) as Stored<Fields>[] | undefined;
    const records =
      kept ?? parse<Fields>(await this.sql.selectFrom(tableOf(type)).select('body').orderBy('id').execute());
    if (isList(type)) this.lists?.set(type, records);
    return [...records];
  }

  /** Only for undoing an import. Everything else deletes softly. */
  async remove(type: RecordType, id: Id): Promise<void> {
    await this.sql.deleteFrom(tableOf(type)).where('id', '=', String(id)).execute();
  }

  async put(type: RecordType, records: readonly Stored[]): Promise<void> {
    this.lists?.delete(type);
    const replaced = ['body', ...indexesOf(type).map(columnOf)];
    for (const batch of batches(records)) {
      await this.sql
        .insertInto(tableOf(type))
        .values(batch.map((record) => rowOf(type, record)))
        .onConflict((conflict) =>
          conflict
            .column('id')
            .doUpdateSet((row) =>
              Object.fromEntries(replaced.map((name) => [name, row.ref(`excluded.${name}` as 'excluded.body')])),
            ),
        )
        .execute();
    }
  }
}
