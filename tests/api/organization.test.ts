import { expect, onTestFinished, test } from 'vitest';
import { Tokens } from '../../src/server/accounts/tokens';
import { buildApp } from '../../src/server/app/app';
import { openDatabase } from '../../src/server/upgrades/open-database';
import { saveUser, users } from '../support/clinic';
import { accepted, openWard, REQUIRED } from './ward';

const texts = (entries) => entries.map(({ displayText }) => displayText);

test('serves the default configuration as lists of strings', async () => {
  const { nurse } = await openWard();
  expect(await accepted(nurse.get('/api/configs/'))).toMatchObject({
    DateFormat: ['DD-MM-YYYY'],
    DatePickerDateFormat: ['dd-MM-yyyy'],
    hhTarget: ['90'],
    hhBelowTarget: ['75'],
    InfectionCaseOrigins: ['Community Acquired', 'HAI', 'Other'],
    ISOriginRequired: ['N'],
    DisableFloorMap: ['N'],
  });
});

test('serves the organisation’s own settings in the configuration', async () => {
  const handHygieneMinimumSeconds = { Rub: 20, Wash: 40 };
  const settings = {
    dateFormat: 'MM/DD/YYYY',
    caseOrigins: ['Ward', 'Hospital'],
    floorMapEnabled: false,
    rulesEngineEnabled: true,
    handHygieneMinimumSeconds,
  };
  const configs = await accepted((await openWard({ settings })).nurse.get('/api/configs'));
  expect(configs).toMatchObject({
    DatePickerDateFormat: ['MM/dd/yyyy'],
    InfectionCaseOrigins: ['Hospital', 'Ward'],
    DisableFloorMap: ['Y'],
    RulesEngineEnabled: ['Y'],
    ComplianceAIEnabled: ['Y'],
  });
  expect(JSON.parse(configs.hhOutcomeCriteria[0])).toEqual(handHygieneMinimumSeconds);
});

test('lists sites with their units, rooms, beds and occupants, and the category tree', async () => {
  const { admin, admit } = await openWard();
  const { id } = await admit({ bedId: 2 });
  const [organization] = await accepted(admin.get('/api/organization/list/?appType=web'));
  expect(organization).toMatchObject({
    displayText: 'Test Homes',
    sites: [
      { id: 1, displayText: 'Test Lodge', unitType: 'LTC' },
      { id: 2, displayText: 'Test Harbour', unitType: 'RET' },
    ],
    category: {
      refIds: [1, 2],
      subCategory: [
        { displayText: 'Ontario', refIds: [1], subCategory: [{ displayText: 'Central', refIds: [1] }] },
        { displayText: 'British Columbia', refIds: [2], subCategory: [] },
      ],
    },
  });
  expect(organization.sites[0].units[0]).toMatchObject({
    id: 1,
    displayText: 'East',
    code: 'E',
    siteId: 1,
    siteDisplayText: 'Test Lodge',
    rooms: [
      {
        displayText: '101',
        beds: [
          { id: 1, displayText: 'A', occId: null },
          { id: 2, occId: id },
        ],
      },
      { displayText: '102' },
    ],
  });
});

test('serves the eleven infection sites, four of which need symptoms', async () => {
  const { nurse } = await openWard();
  const sites = await accepted(nurse.get('/api/symptoms/0/classtypes/'));
  expect(new Set(texts(sites))).toEqual(
    new Set(['Respiratory', 'GI', 'BSI', 'UTI', 'Skin', 'ARO', 'AUTI', 'EENT', 'Other', 'Screening', 'SSI']),
  );
  expect(texts(sites.filter(({ requireSymptoms }) => requireSymptoms))).toEqual(['GI', 'Respiratory', 'UTI', 'Skin']);
  expect(sites[0]).toMatchObject({
    id: 1,
    type: 'GI',
    subTypes: expect.arrayContaining(['Norovirus']),
    allowedToMobile: true,
  });
});

test('serves symptoms with their site, GI first, then Respiratory and UTI', async () => {
  const { nurse } = await openWard();
  const symptoms = await accepted(nurse.get('/api/symptoms/all/'));
  expect([...new Set(symptoms.map(({ classType }) => classType))]).toEqual(['GI', 'Respiratory', 'UTI', 'Skin']);
  expect(Object.keys(symptoms[0])).toEqual(['id', 'displayText', 'classType', 'colorCode', 'criteria', 'deleted']);
});

test('serves the kinds of precaution at both of their addresses', async () => {
  const { nurse } = await openWard();
  const kinds = await accepted(nurse.get('/api/precautions/config/'));
  expect(texts(kinds)).toEqual(expect.arrayContaining(['Contact', 'Droplet', 'Airborne']));
  expect((await accepted(nurse.get('/api/precautions/')))._embedded.precautions).toMatchObject(kinds);
});

test('serves an observer the workers and the four moments, in a form that an observation takes', async () => {
  const { as, observe } = await openWard();
  const { workers, moments, customTypes } = await accepted(as('observer').get('/api/handhygiene/settings/?facId=1'));
  expect([moments.length, customTypes]).toEqual([4, []]);
  expect(await observe([{ workerType: workers[1], moment: moments[3] }])).toMatchObject([
    { workerType: workers[1].displayText, moment: moments[3].displayText },
  ]);
});

test('serves settings, places and pick lists in one answer, for the caller’s facilities only', async () => {
  const { as } = await openWard();
  expect(await accepted(as('outsider').get('/api/organization/reference/'))).toMatchObject({
    settings: { organizationName: 'Test Homes' },
    facilities: [{ id: 2, timeZone: 'America/Vancouver' }],
    units: [{ id: 3, facId: 2 }],
    moments: { length: 4 },
  });
});

test('sets an organisation up once, with defaults for what it leaves out', async () => {
  const database = await openDatabase(':memory:');
  const app = await buildApp({ database });
  onTestFinished(() => app.close().then(() => database.close()));
  await database.write((sql) => saveUser(sql, users.admin));
  const { accessToken } = await (
    await Tokens.open(database, () => new Date().toISOString())
  ).startSession(users.admin, null);
  const setUp = async (payload) =>
    (
      await app.inject({
        method: 'POST',
        url: '/api/organization/',
        payload,
        headers: { authorization: `Bearer ${accessToken}` },
      })
    ).json();
  expect((await setUp({})).errors).toEqual({ organizationName: REQUIRED });
  expect(await setUp({ organizationName: 'New Homes', weekSystem: 'MMWR' })).toMatchObject({
    organizationName: 'New Homes',
    weekSystem: 'MMWR',
    handHygieneTarget: 90,
  });
  expect((await setUp({ organizationName: 'Again' })).code).toBe('id-taken');
});
