import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requiredText } from '../../domain/core/fields';
import { check, Problem } from '../../domain/core/problem';
import { appRights } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { fileNameOf } from '../../domain/reports/file-name';
import { auditCall } from '../database/audit';
import { settingsIn } from '../database/query-context';
import { encodedFileName } from '../http/attachment';
import { bearerOf } from '../http/authenticate';
import { readBodiesAsFiles } from '../http/bodies';
import { serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';
import { pdfOf, protectedCopy } from './build';
import { downloadLink, FILE_PATH, originOf } from './links';
import { reportFrom } from './posted-report';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const MOST_WAITING = 100;

/** Housekeeping removes it after an hour. */
function keep(
  { database, user, now }: CallContext,
  name: string,
  bytes: Uint8Array | null,
  connection: string | null = null,
): Promise<string> {
  return database.write(async (sql) => {
    const { username } = user;
    const own = await sql
      .selectFrom('documents')
      .select('id')
      .where('username', '=', username)
      .orderBy('created', 'desc')
      .execute();
    for (const { id } of own.slice(MOST_WAITING)) await sql.deleteFrom('documents').where('id', '=', id).execute();
    // Only the latest upload under a name can be asked for.
    if (!bytes) await sql.deleteFrom('documents').where('username', '=', username).where('name', '=', name).execute();
    const id = randomUUID();
    await sql.insertInto('documents').values({ id, username, name, bytes, connection, created: now() }).execute();
    if (bytes) await auditCall(sql, { user, now }, 'report.export', 'A posted document (API)');
    return id;
  });
}

async function linkTo(id: string, { tokens, sessionId, request }: CallContext): Promise<{ url: string }> {
  return { url: await downloadLink(tokens, { sessionId, origin: originOf(request) }, id) };
}

const named = z.object({ fileName: requiredText(250) });
const linked = { right: appRights.use, output: z.object({ url: z.string() }) } as const;

export const documentCalls: ServedCall[] = [
  serveCall(
    {
      ...linked,
      name: 'asset.upload',
      summary: 'An address to which a workbook can be PUT for 15 minutes',
      route: { method: 'POST', path: '/api/asset/xlsx-upload' },
      input: named,
    },
    async ({ fileName }, context) => {
      const id = await keep(context, `upload/${fileName}`, null);
      const ticket = await context.tokens.issueFileTicket('workbook', context.sessionId, id);
      return { url: `${originOf(context.request)}${FILE_PATH}?ticket=${ticket}` };
    },
  ),

  serveCall(
    {
      ...linked,
      name: 'asset.download',
      summary:
        'An address at which an uploaded workbook can be fetched for 15 minutes, under a password if one is given',
      route: { method: 'POST', path: '/api/asset/xlsx-download' },
      input: named.extend({ password: z.string().max(255).nullish() }),
    },
    async ({ fileName, password }, context) => {
      const upload = await context.database.read((sql) => {
        const own = sql.selectFrom('documents').where('username', '=', context.user.username);
        return own.select('bytes').where('name', '=', `upload/${fileName}`).executeTakeFirst();
      });
      const bytes = found(upload?.bytes ?? undefined);
      const id = await keep(context, `xlsx/${fileName}`, password ? await protectedCopy({ bytes, password }) : bytes);
      return linkTo(id, context);
    },
  ),

  serveCall(
    {
      ...linked,
      name: 'report.render',
      summary: 'Make a PDF of the posted data. Its address also reaches the websocket as "report generated"',
      route: { method: 'POST', path: '/api/report/:reportType/:connectionId' },
      input: z.object({
        reportType: z.string().regex(/^[\w -]{1,100}$/, 'Use letters, digits and hyphens'),
        connectionId: z.string().max(100),
        data: z.union([z.array(z.unknown()).max(20_000), z.record(z.string(), z.unknown())]),
        lang: z.literal('en').default('en'),
        format: z.literal('pdf').default('pdf'),
      }),
    },
    async ({ reportType, connectionId, data }, context) => {
      const settings = await context.database.read(settingsIn);
      const report = reportFrom(reportType, data, settings);
      const name = report.covers ? fileNameOf(report, 'pdf') : `${reportType}.pdf`;
      const id = await keep(context, `pdf/${name}`, await pdfOf(report), connectionId);
      return linkTo(id, context);
    },
  ),
];

type FileCall = { Querystring: { ticket?: unknown }; Body: Buffer | undefined };

export function documentFileRoutes(app: FastifyInstance, { database, tokens }: Services): void {
  readBodiesAsFiles(app);

  /** The ticket ends with its user's session, and is no use to someone who is signed in as another. */
  async function admit(request: FastifyRequest<FileCall>): Promise<string> {
    const { user, key } = await tokens.fileTicketHolder(
      request.method === 'PUT' ? 'workbook' : 'download',
      String(request.query.ticket),
    );
    const caller = request.headers.authorization && (await tokens.identify(bearerOf(request)));
    if (caller && caller.user.username !== user.username) throw new Problem('forbidden');
    return key;
  }
  // Before the body is read, so that a stranger cannot make the server hold one.
  app.addHook<FileCall>('onRequest', admit);
  const route = (summary: string): ReturnType<typeof documented> =>
    documented({ summary, output: z.unknown() }, { access: 'public' });

  app.put<FileCall>(FILE_PATH, route("A workbook's bytes, with a `ticket` in place of a token"), async (request) => {
    const [id, { body: bytes = Buffer.alloc(0) }] = [await admit(request), request];
    check({ body: bytes.subarray(0, 2).toString() !== 'PK' && 'This is not an .xlsx workbook' });
    found(
      await database.write((sql) =>
        sql.updateTable('documents').set({ bytes }).where('id', '=', id).returning('id').executeTakeFirst(),
      ),
    );
    return {};
  });

  app.get<FileCall>(
    FILE_PATH,
    route('A finished workbook or PDF, with a `ticket` in place of a token'),
    async (request, reply) => {
      const id = await admit(request);
      const { name, bytes } = found(
        await database.read((sql) => sql.selectFrom('documents').selectAll().where('id', '=', id).executeTakeFirst()),
      );
      return reply
        .type(name.startsWith('pdf/') ? 'application/pdf' : XLSX)
        .header('content-disposition', `attachment; ${encodedFileName(name.replace(/^\w+\//, ''))}`)
        .send(bytes);
    },
  );
}
