import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import { z } from 'zod';
import { commands } from '../../domain/all-handlers';
import { Problem } from '../../domain/core/problem';
import { authRoutes } from '../account-routes/auth-routes';
import { Tokens } from '../accounts/tokens';
import { uploadAddressRoute, uploadBytesRoute } from '../action-plans/upload-routes';
import { commandAliases } from '../adapters/command-aliases';
import type { Database } from '../database/database';
import { readMeta } from '../database/meta';
import { checkInRoute } from '../devices/check-in-route';
import { sealingRoute } from '../devices/sealing-route';
import { documentFileRoutes } from '../documents/document-routes';
import { publicKeysRoute } from '../fhir/connection-calls';
import { fileRoutes } from '../files/file-routes';
import { photoRoutes } from '../files/photo-routes';
import { serveFirstRun } from '../first-run/routes';
import { hl7Route } from '../hl7/hl7-routes';
import { authenticateRequests } from '../http/authenticate';
import { MAX_STRANGERS_BYTES, readBodiesAsJson } from '../http/bodies';
import { callRoute } from '../http/call-routes';
import { readJson } from '../http/json-limits';
import { documented, serveOpenApi } from '../http/openapi';
import { answerErrors } from '../http/over-limit';
import { replyWithProblem } from '../http/problem-replies';
import { openSealedRequests } from '../http/sealed-requests';
import type { Services } from '../http/services';
import { watchRoom } from '../room/room';
import { signOnRoutes } from '../single-sign-on/sign-on-routes';
import { syncRoutes } from '../sync/sync-routes';
import { answerLongRequestsInProcesses } from './answer-in-processes';
import { startBackground, type Backups } from './background';
import { servedCalls } from './calls';
import { commandRoute } from './command-routes';
import { monitor } from './monitoring';
import { refuseNewWorkWhenShort } from './refuse-new-work';
import { takeTurns } from './take-turns';
import { serveWebApp } from './web-app';

/** For each address. A tablet sends one entry at a time, so a whole home that reconnects at once stays far below it. */
const MAX_REQUESTS_A_MINUTE = 60_000;
/** To arrive whole. A file of the largest size needs 25 kB a second. */
const MAX_REQUEST_MS = 15 * 60_000;

export interface AppOptions {
  database: Database;
  /** The folder of the built web app. Without it, only the API is served. */
  webRoot?: string;
  /** The secret in the one-time set-up link. */
  setUpSecret?: string;
  now?: () => string;
  /** In a task process, which must start neither jobs nor processes of its own. */
  background?: Pick<Services, 'runTask' | 'jobs' | 'tidy'>;
  /** What only a server of its own has. */
  running?: {
    https: { cert: Buffer; key: Buffer } | undefined;
    logLevel: string;
    trustProxy: string;
    backups: Backups;
  };
}

const health = z.object({ service: z.literal('wardlight'), status: z.literal('ok'), demo: z.boolean() });

export async function buildApp({
  database: given,
  webRoot,
  setUpSecret,
  running,
  background,
  now = () => new Date().toISOString(),
}: AppOptions): Promise<FastifyInstance> {
  const room = watchRoom(given, Boolean(running ?? background));
  const { database } = room;
  const app = Fastify({
    bodyLimit: MAX_STRANGERS_BYTES,
    requestTimeout: MAX_REQUEST_MS,
    // A path may hold a file's name.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 255 },
    logger: {
      level: running?.logLevel ?? 'error',
      stream: process.stderr,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
    },
    // Fastify would log each URL, and an API client's search may hold a name.
    logController: new LogController({ disableRequestLogging: true }),
    forceCloseConnections: running ? 'idle' : true,
    // Behind a proxy, throttling must go by each caller's address, not the proxy's.
    trustProxy: running?.trustProxy ?? 'loopback',
    ...(running?.https && ({ https: running.https } as object)),
    frameworkErrors: (error, request, reply) => void replyWithProblem(error, request, reply),
  });
  const services = {
    database,
    now,
    tokens: await Tokens.open(database, now),
    ...(background ?? startBackground(app, { database, now }, running?.backups)),
  };
  if (running) monitor(app, services);

  readBodiesAsJson(app);
  answerErrors(app, database);

  await app.register(helmet, {
    contentSecurityPolicy: {
      // Mantine and ApexCharts write style elements. Upgrading requests would break a first look over plain HTTP.
      directives: {
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        frameAncestors: ["'none'"],
        baseUri: ["'none'"],
        upgradeInsecureRequests: null,
      },
    },
  });
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(rateLimit, {
    max: MAX_REQUESTS_A_MINUTE,
    timeWindow: 60_000,
    errorResponseBuilder: (_, { max }) =>
      new Problem('too-many-requests', {
        detail: `One address may make ${max.toLocaleString('en')} of these requests a minute.`,
      }),
  });
  await app.register(websocket, { options: { maxPayload: 1024 } });
  if (running) takeTurns(app);
  authenticateRequests(app, services.tokens);
  refuseNewWorkWhenShort(app, room);
  if (running) answerLongRequestsInProcesses(app, database);
  openSealedRequests(app, readJson);
  await serveOpenApi(app);

  app.get(
    '/api/health',
    documented({ summary: 'Whether the server and its database answer', output: health }, { access: 'public' }),
    async () => ({
      service: 'wardlight',
      status: 'ok',
      demo: (await database.read((sql) => readMeta(sql, 'purpose'))) === 'demo',
    }),
  );
  app.get(
    '/api/ready',
    documented(
      {
        summary: 'Whether this server can take work. While it stops, or its disk is full, it answers 503',
        output: z.object({ ready: z.literal(true) }),
      },
      { access: 'public' },
    ),
    () => room.requireReady().then(() => ({ ready: true })),
  );
  authRoutes(app, services);
  signOnRoutes(app, services);
  serveFirstRun(app, services, setUpSecret);
  syncRoutes(app, services);
  checkInRoute(app, services);
  sealingRoute(app, services);
  publicKeysRoute(app, services);
  // These read bodies that are not JSON, so each has a scope of its own.
  for (const routes of [[fileRoutes, photoRoutes], [hl7Route], [documentFileRoutes], [uploadBytesRoute]])
    await app.register((scope, _options, done) => {
      for (const add of routes) add(scope, services);
      done();
    });
  uploadAddressRoute(app, services);
  for (const command of commands.values()) commandRoute(app, services, command);
  for (const alias of commandAliases) commandRoute(app, services, alias.command, alias);
  for (const call of servedCalls) callRoute(app, services, call);
  await serveWebApp(app, webRoot);
  return app;
}
