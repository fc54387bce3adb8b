import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { planRights } from '../../domain/action-plans/rights';
import { Problem } from '../../domain/core/problem';
import { requireRight } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { isPdf, problems } from '../../domain/inspection-reports/reading';
import { hashOf, PUT_FILE } from '../../domain/sync/files';
import { auditCall } from '../database/audit';
import { storeUnclaimedFile } from '../database/files';
import { originOf } from '../documents/links';
import { readBodiesAsFiles } from '../http/bodies';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';
import { recordUpload } from './uploads';

const RIGHT = planRights.modify;
const UPLOAD_PATH = '/api/compliance/upload';

type UploadCall = { Querystring: { ticket?: unknown }; Body: Buffer | undefined };

/** An upload takes two calls, as one to an object store does. */
export function uploadAddressRoute(app: FastifyInstance, { tokens }: Services): void {
  const summary = 'An address to which an inspection report can be PUT for 15 minutes, and the key that then names it';
  const output = z.object({ uploadUrl: z.string(), key: z.string() });
  // The file's name is not kept: it may hold a resident's.
  app.post('/api/compliance/uploadtos3/:filename', documented({ summary, output }), async (request) => {
    requireRight(request.caller.user, RIGHT);
    const key = randomUUID();
    const ticket = await tokens.issueFileTicket('inspection', request.caller.sessionId, key);
    return { uploadUrl: `${originOf(request)}${UPLOAD_PATH}?ticket=${ticket}`, key };
  });
}

export function uploadBytesRoute(app: FastifyInstance, { database, tokens, now }: Services): void {
  readBodiesAsFiles(app);

  async function admit({ query: { ticket } }: FastifyRequest<UploadCall>): Promise<{ user: User; key: string }> {
    const holder = await tokens.fileTicketHolder('inspection', typeof ticket === 'string' ? ticket : '');
    requireRight(holder.user, RIGHT);
    return holder;
  }
  // Before the body is read, so that a stranger cannot make the server hold one.
  app.addHook<UploadCall>('onRequest', admit);

  const summary = "An inspection report's PDF bytes, with the `ticket` of an `uploadUrl` in place of a token";
  const output = z.object({ key: z.string() });
  app.put<UploadCall>(UPLOAD_PATH, documented({ summary, output }, { access: 'public' }), async (request) => {
    const { user, key } = await admit(request);
    const { body: bytes = Buffer.alloc(0) } = request;
    if (!isPdf(bytes)) throw new Problem('invalid', { detail: problems.notPdf, errors: { file: problems.notPdf } });
    const hash = await hashOf(bytes);
    await database.write(async (sql) => {
      await recordUpload(sql, key, user, hash);
      await storeUnclaimedFile(sql, hash, { type: 'application/pdf', bytes }, now());
      await auditCall(sql, { user, now }, PUT_FILE, 'Inspection report');
    });
    return { key };
  });
}
