import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { proposedKey } from '../../domain/backups/recovery-key';
import { parseInput } from '../../domain/core/parse-input';
import { Problem } from '../../domain/core/problem';
import {
  demoAccounts,
  firstRunAnswers,
  firstRunRoutes,
  firstRunStatus,
  setUpLink,
} from '../../domain/set-up/first-run';
import { hashPassword } from '../accounts/passwords';
import { proposeKey } from '../backups/recovery-key';
import { purposeOf } from '../database/folder-purpose';
import type { Sql } from '../database/tables';
import { DEMO_PASSWORD, demoUsers } from '../demo/accounts';
import { claimForDemo } from '../demo/seed-demo';
import { documented } from '../http/openapi';
import type { Services } from '../http/services';
import { setUpFolder } from './set-up-folder';

const nothing = z.object({});
const open = { access: 'public' } as const;
const limited = { ...open, rateLimit: { max: 60, timeWindow: 60_000 } };

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const alreadySetUp = (): Problem =>
  new Problem('forbidden', { detail: 'This server is already set up. Reload this page to sign in.' });

/** `secret` is the one in the link that the console printed. Without one, nobody can set up. */
export function serveFirstRun(app: FastifyInstance, { database, now }: Services, secret: string | undefined): void {
  async function requireLink(sql: Sql, body: unknown): Promise<void> {
    if ((await purposeOf(sql)) !== 'undecided') throw alreadySetUp();
    const given = setUpLink.safeParse(body).data?.secret ?? '';
    if (secret && timingSafeEqual(digest(given), digest(secret))) return;
    throw new Problem('forbidden', {
      detail: 'This set-up link is not valid. Each start of the server prints a new one: open the latest.',
    });
  }

  app.get(
    firstRunRoutes.status.path,
    documented({ summary: 'Whether the data folder is still empty', output: firstRunStatus }, open),
    async () => ({ needed: (await database.read(purposeOf)) === 'undecided' }),
  );

  /** For a step that only the holder of the link may take. */
  function postWithLink(
    path: string,
    about: Parameters<typeof documented>[0],
    answer: (body: unknown) => unknown,
  ): void {
    app.post(path, documented(about, limited), async ({ body }) => {
      await database.read((sql) => requireLink(sql, body));
      return answer(body);
    });
  }

  postWithLink(
    firstRunRoutes.link.path,
    { summary: 'Check a set-up link without using it', body: setUpLink, output: nothing },
    () => ({}),
  );

  postWithLink(
    firstRunRoutes.recoveryKey.path,
    { summary: 'Make a recovery key to save and set up with', body: setUpLink, output: proposedKey },
    () => proposeKey(),
  );

  const summary = 'Make the organisation, its first administrator and its first facility';
  postWithLink(firstRunRoutes.organization.path, { summary, body: firstRunAnswers, output: nothing }, async (body) => {
    const answers = parseInput(firstRunAnswers, body);
    const passwordHash = await hashPassword(answers.administrator.password);
    await database.write(async (sql) => {
      // Again, because another request may have finished while the password was hashed.
      await requireLink(sql, body);
      await setUpFolder(sql, answers, passwordHash, now());
    });
    return {};
  });

  app.post(
    firstRunRoutes.demo.path,
    documented({ summary: 'Fill an empty data folder with the demo', body: nothing, output: demoAccounts }, limited),
    async ({ body }) => {
      // A page on another site can post here, but not with a JSON body.
      parseInput(nothing, body);
      if ((await database.write((sql) => claimForDemo(sql, now()))) !== 'demo') throw alreadySetUp();
      return { accounts: demoUsers.map(({ username, name }) => ({ username, name })), password: DEMO_PASSWORD };
    },
  );
}
