import { createLocalJWKSet, jwtVerify } from 'jose';
import { expect, test } from 'vitest';
import { dose } from '../support/records-system';
import { API, connected } from './records-system-ward';
import { accepted, errorsOf } from './ward';

const CONNECTION = `${API}/records-system`;

/** Makes the records system a SMART server, which checks an assertion as the Backend Services profile says. */
async function smart(configuration = {}) {
  const ward = await connected();
  const { system, anonymous } = ward;
  const [tokenAddress, granted, seen] = [system.connection.tokenAddress, [], new Set()];
  const server = { busy: 0, keys: async () => accepted(anonymous.get(`${CONNECTION}/jwks.json`)) };
  async function grant(form) {
    const { payload, protectedHeader } = await jwtVerify(
      form.get('client_assertion'),
      createLocalJWKSet(await server.keys()),
      {
        typ: 'JWT',
        issuer: 'wardlight',
        subject: 'wardlight',
        audience: tokenAddress,
        algorithms: configuration.token_endpoint_auth_signing_alg_values_supported ?? ['RS384'],
        requiredClaims: ['exp', 'jti'],
      },
    );
    expect(protectedHeader.kid).toBeTruthy();
    expect(payload.exp).toBeLessThanOrEqual(Date.now() / 1000 + 300);
    expect(seen.size).toBeLessThan(seen.add(payload.jti).size);
    expect(Object.fromEntries(form)).toMatchObject({
      grant_type: 'client_credentials',
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    });
    if (server.busy-- > 0) return [503, {}];
    granted.push(form.get('scope'));
    return [200, { access_token: system.token, token_type: 'bearer', expires_in: 300 }];
  }
  system.intercept = ({ url, form }) =>
    url === '/fhir/.well-known/smart-configuration'
      ? [200, { token_endpoint: tokenAddress, ...configuration }]
      : url === '/token' && grant(form).catch(() => [400, { error: 'invalid_client' }]);
  const fields = { address: system.address, signIn: 'key', applicationId: 'wardlight' };
  return { ...ward, server, granted, connect: () => ward.admin.put(CONNECTION, fields) };
}

test.each([
  [{}, 'system/Immunization.read'],
  [
    { token_endpoint_auth_signing_alg_values_supported: ['ES384'], capabilities: ['permission-v2'] },
    'system/Immunization.rs',
  ],
])('signs in with a key to a server that publishes %j, with a new assertion at each try', async (published, scope) => {
  const { connect, pull, server, granted } = await smart(published);
  await accepted(connect());
  server.busy = 1;
  expect(await pull('immunizations', dose('d', 'p1', '2025-10-01'))).toMatchObject({ created: 1 });
  expect(granted.map((each) => each.split(' '))).toEqual([1, 2].map(() => expect.arrayContaining([scope])));
});

test('gives out only the public keys, the same until it is disconnected', async () => {
  const { admin, connect, server, rowsOf } = await smart();
  const made = await accepted(admin.post(`${CONNECTION}/keys`));
  const saved = await accepted(connect());
  expect(await server.keys()).toEqual(made);
  expect(made.keys.map((key) => Object.keys(key).toSorted().join())).toEqual([
    'alg,e,kid,kty,n,use',
    'alg,crv,kid,kty,use,x,y',
  ]);
  expect(JSON.stringify([saved, await rowsOf('audit')])).not.toContain('privateKey');
  await accepted(admin.delete(CONNECTION));
  expect(await server.keys()).toEqual({ keys: [] });
});

test('says why a key cannot sign in', async () => {
  const { connect, server, system } = await smart();
  server.keys = () => ({ keys: [] });
  expect((await errorsOf(connect())).address).toMatch(/invalid_client.*registered/);
  system.intercept = undefined;
  expect((await errorsOf(connect())).address).toContain('smart-configuration');
});

test('does not ask again before a short Retry-After has passed', async () => {
  const { system, pull } = await connected();
  const asked = [];
  system.intercept = ({ url }) =>
    url.includes('/Immunization?') && asked.push(Date.now()) === 1 && [429, {}, { 'retry-after': '1' }];
  await pull('immunizations');
  expect(asked[1] - asked[0]).toBeGreaterThan(990);
});

test.each([
  { 'retry-after': '3600' },
  { date: 'Tue, 10 Mar 2026 15:00:00 GMT', 'retry-after': 'Tue, 10 Mar 2026 16:00:00 GMT' },
])('sends nothing for an hour after %j', async (headers) => {
  const { admin, system, path, run, clock } = await connected();
  let requests = 0;
  system.intercept = () => ++requests === 1 && [503, {}, headers];
  expect((await admin.post(path('immunizations'))).body).toMatchObject({ status: 502, retryAfterSeconds: 3600 });
  clock.now = '2026-03-10T15:50:00.000Z';
  expect((await run({})).error).toContain('next 10 min');
  expect(requests).toBe(1);
  clock.now = '2026-03-10T16:00:01.000Z';
  await accepted(admin.post(path('immunizations')));
});
