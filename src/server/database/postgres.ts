import {
  CompiledQuery,
  Kysely,
  OperationNodeTransformer,
  PostgresDialect,
  PostgresDriver,
  type DatabaseConnection,
  type Driver,
  type KyselyPlugin,
  type PrimitiveValueListNode,
  type TransactionSettings,
  type ValueNode,
} from 'kysely';
import pg from 'pg';
import type { Engine } from './engine';
import type { Tables } from './tables';

const RECONNECT_MS = 1000;

/** One writer at a time gives the change feed its one order, however many servers there are. */
class QueueingDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const begin =
      settings.accessMode === 'read only'
        ? 'begin isolation level repeatable read, read only'
        : // A server that hangs with the lock must not stop the others for ever.
          `begin isolation level read committed; set local synchronous_commit = on;
           set local idle_in_transaction_session_timeout = '60s';
           select pg_advisory_xact_lock(hashtext('wardlight ' || current_schema()))`;
    await connection.executeQuery(CompiledQuery.raw(begin));
  }
}

const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value);

/** PostgreSQL's text cannot hold a NUL. A record's JSON escapes it, but a key or a search would fail. */
class WithoutNuls extends OperationNodeTransformer implements KyselyPlugin {
  transformQuery: KyselyPlugin['transformQuery'] = ({ node }) => this.transformNode(node);
  transformResult: KyselyPlugin['transformResult'] = ({ result }) => Promise.resolve(result);

  protected override transformValue(node: ValueNode): ValueNode {
    return { ...node, value: storable(node.value) };
  }

  protected override transformPrimitiveValueList(node: PrimitiveValueListNode): PrimitiveValueListNode {
    return { ...node, values: node.values.map(storable) };
  }
}

function listen(config: pg.ClientConfig, listener: () => void): () => void {
  let client: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  function open(): void {
    const own = (client = new pg.Client(config));
    const again = (): void => {
      if (stopped || client !== own) return;
      client = undefined;
      void own.end();
      timer = setTimeout(open, RECONNECT_MS).unref();
    };
    own.on('error', again).on('end', again).on('notification', listener);
    // Something may have been committed while nobody listened.
    own
      .connect()
      .then(() => own.query('listen wardlight'))
      .then(listener, again);
  }
  open();
  return () => {
    stopped = true;
    clearTimeout(timer);
    void client?.end();
  };
}

export function openPostgres(connectionString: string): Engine {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = { connectionString, types, connectionTimeoutMillis: 10_000, keepAlive: true };
  const pool = new pg.Pool(config);
  // A lost connection fails the statement that was using it, and the pool makes another. Unheard, it would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  class Dialect extends PostgresDialect {
    override createDriver(): Driver {
      return new QueueingDriver({ pool });
    }
  }
  return {
    kysely: new Kysely<Tables>({ dialect: new Dialect({ pool }), plugins: [new WithoutNuls()] }),
    watch: (listener) => listen(config, listener),
  };
}
