import { expect, test } from 'vitest';
import { accepted, openWard } from '../api/ward';
import { breakingChanges } from './breaking-changes';
import { frozen, releases } from './release';

test.each(releases)('a program written against %s finds every call as it was', async (version) => {
  const today = await accepted((await openWard()).anonymous.get('/api/openapi.json'));
  expect(breakingChanges(JSON.parse(frozen(version, 'openapi.json')), today)).toEqual([]);
});

const json = ({ content }) => content['application/json'].schema;
const newCase = (paths) => json(paths['/api/infection'].post.requestBody);
const session = (paths) => json(paths['/api/auth/login'].post.responses[200]);
const newPerson = (paths) => json(paths['/api/clients'].post.requestBody).properties;
const stop = (paths) => json(paths['/api/round'].get.responses[200]).items.properties.stops.items;
const tasks = (paths) => stop(paths).properties.tasks.items.oneOf;
const TASK = 'GET /api/round reply[].stops[].tasks[]';

test.each([
  [['POST /api/infection: gone'], (paths) => delete paths['/api/infection'].post],
  [['POST /api/infection body.onsetDate: gone'], (paths) => delete newCase(paths).properties.onsetDate],
  [['POST /api/infection body: why is now required'], (paths) => newCase(paths).required.push('why')],
  [['POST /api/clients body.lastName: has a tighter limit'], (paths) => (newPerson(paths).lastName.maxLength = 5)],
  [['POST /api/clients body.clientType: takes fewer values'], (paths) => newPerson(paths).clientType.enum.pop()],
  [['POST /api/auth/login reply.accessToken: gone'], (paths) => delete session(paths).properties.accessToken],
  [
    ['POST /api/auth/login reply.expiresIn: its type changed'],
    (paths) => (session(paths).properties.expiresIn.type = 'string'),
  ],
  [['POST /api/auth/login: now needs a sign-in'], (paths) => delete paths['/api/auth/login'].post.security],
  [[], (paths) => (newCase(paths).properties.why = session(paths).properties.why = { type: 'string' })],
  [[`${TASK}: lost the kind case`], (paths) => tasks(paths).shift()],
  [[`${TASK}.caseId: gone`], (paths) => delete tasks(paths)[0].properties.caseId],
  [[], (paths) => tasks(paths).push({ properties: { kind: { const: 'new' } } })],
  [[], (paths) => newCase(paths).required.pop()],
])('the comparison reports %j', (expected, change) => {
  const [old, changed] = [1, 2].map(() => JSON.parse(frozen('0.1.0', 'openapi.json')));
  change(changed.paths);
  expect(breakingChanges(old, changed)).toEqual(expected);
});
