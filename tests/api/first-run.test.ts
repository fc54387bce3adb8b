import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../src/server/app/app';
import { settleMeta } from '../../src/server/database/meta';
import { openDatabase } from '../../src/server/upgrades/open-database';
import { accepted, errorsOf, openWard, REQUIRED, verdict } from './ward';

const secret = 'what the console printed';
const administrator = { name: 'Pat Lee', username: 'Pat.Lee', password: 'a long password' };
const unit = { displayText: 'First Floor', rooms: [{ displayText: '101', beds: ['A', 'B'] }] };
const facility = { displayText: 'Elm House', type: 'LTC', timeZone: 'America/Chicago', units: [unit] };
const answers = { secret, organizationName: 'Elm Homes', region: 'US', administrator, facility };

async function emptyServer(options = { setUpSecret: secret }) {
  const database = await openDatabase(':memory:');
  const app = await buildApp({ database, ...options });
  onTestFinished(() => app.close().then(() => database.close()));
  let token = '';
  const call = async (method, url, payload) => {
    const response = await app.inject({ method, url, payload, headers: { authorization: `Bearer ${token}` } });
    return { status: response.statusCode, body: response.json() };
  };
  return {
    database,
    call,
    setUp: (changes = {}) => call('POST', '/api/first-run/organization', { ...answers, ...changes }),
    needed: async () => (await accepted(call('GET', '/api/first-run'))).needed,
    signIn: async () => {
      token = (await accepted(call('POST', '/api/auth/login', administrator))).accessToken;
    },
  };
}

test.each([
  ['US', 'MM/DD/YYYY', 5, 'Certified Nursing Assistant', ['Gloves', 'Eye protection', 'Gown']],
  ['Ontario', 'DD-MM-YYYY', 4, 'Personal Support Worker', ['Gloves', 'Gown', 'Hand hygiene after gown']],
])('sets up a home with the defaults of %s', async (region, dateFormat, moments, aide, firstOff) => {
  const { call, setUp, needed, signIn } = await emptyServer();
  expect(await needed()).toBe(true);
  await accepted(setUp({ region }));
  expect(await needed()).toBe(false);
  await signIn();
  expect(await accepted(call('GET', '/api/organization/reference'))).toMatchObject({
    settings: { organizationName: 'Elm Homes', fictional: false, dateFormat, weekSystem: 'MMWR' },
    facilities: [{ id: 1, timeZone: 'America/Chicago' }],
    units: [{ code: 'FIRST_FLOOR', rooms: [{ beds: [{ id: 1 }, { id: 2 }] }] }],
    moments: { length: moments },
    workerTypes: expect.arrayContaining([expect.objectContaining({ displayText: aide })]),
  });
  expect(await accepted(call('GET', '/api/configs'))).toMatchObject({
    RulesEngineEnabled: ['Y'],
    ComplianceAIEnabled: ['Y'],
    DisableFloorMap: ['N'],
  });
  const takingOff = (await accepted(call('GET', '/api/lists/ppeSteps'))).filter(({ formId }) => formId === 2);
  expect(takingOff.slice(0, 3).map(({ displayText }) => displayText)).toEqual(firstOff);
});

test('needs the printed link, before it says anything about the answers', async () => {
  const { call, setUp, needed } = await emptyServer();
  for (const wrong of ['', 'a guess', undefined]) {
    expect(await verdict(setUp({ secret: wrong, organizationName: '' }))).toBe('403 forbidden');
    expect(await verdict(call('POST', '/api/first-run/link', { secret: wrong }))).toBe('403 forbidden');
  }
  await accepted(call('POST', '/api/first-run/link', { secret }));
  expect(await needed()).toBe(true);
  expect(await verdict((await emptyServer({})).setUp({ secret: '' }))).toBe('403 forbidden');
});

test('sets up with the recovery key that it made, and stores only its public half', async () => {
  const { database, call, setUp, signIn } = await emptyServer();
  expect(await verdict(call('POST', '/api/first-run/recovery-key', { secret: 'a guess' }))).toBe('403 forbidden');
  const { recoveryKey } = await accepted(call('POST', '/api/first-run/recovery-key', { secret }));
  expect(await errorsOf(setUp({ recoveryKey: recoveryKey.slice(0, -1) }))).toHaveProperty('recoveryKey');
  await accepted(setUp({ recoveryKey }));
  await signIn();
  expect(await accepted(call('GET', '/api/backups'))).toMatchObject({
    recoveryKey: { endsIn: recoveryKey.slice(-6), keptBy: 'pat.lee', keptByName: 'Pat Lee' },
  });
  const stored = await database.read((sql) => sql.selectFrom('meta').selectAll().execute());
  expect(JSON.stringify(stored)).not.toContain(recoveryKey.slice(16, 40));
});

test('lets only one of two simultaneous uses of the link through', async () => {
  const { setUp } = await emptyServer();
  const verdicts = await Promise.all([verdict(setUp()), verdict(setUp())]);
  expect(new Set(verdicts)).toEqual(new Set(['200', '403 forbidden']));
});

test('marks every wrong field at once', async () => {
  const { setUp } = await emptyServer();
  const wrong = { organizationName: '', administrator: { ...administrator, password: 'short', confirmPassword: 'x' } };
  expect(await errorsOf(setUp({ ...wrong, facility: { ...facility, units: [] } }))).toEqual({
    organizationName: REQUIRED,
    'administrator.password': 'Password must contain at least 8 characters.',
    'administrator.confirmPassword': 'Passwords must match.',
    'facility.units': 'Add at least one unit',
  });
});

test('keeps nothing, and the link still works, when the last step is refused', async () => {
  const { database, setUp, needed } = await emptyServer();
  expect(await errorsOf(setUp({ facility: { ...facility, units: [unit, unit] } }))).toEqual({
    'facility.units.1.displayText': '“First Floor” already exists',
  });
  expect(await database.read((sql) => sql.selectFrom('accounts').selectAll().execute())).toEqual([]);
  expect(await needed()).toBe(true);
  await accepted(setUp());
});

test('never puts the demo in a real folder, nor an organisation in a demo', async () => {
  expect(await verdict((await openWard()).anonymous.post('/api/first-run/demo', {}))).toBe('403 forbidden');
  const { database, call, setUp } = await emptyServer();
  expect(await verdict(call('POST', '/api/first-run/demo'))).toBe('422 invalid');
  await database.write((sql) => settleMeta(sql, 'purpose', 'demo'));
  expect(await verdict(setUp())).toBe('403 forbidden');
});
