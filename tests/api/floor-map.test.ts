import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { describeOutbox } from '../../src/device/describe-outbox';
import { occupantsOn } from '../../src/domain/floor-map/occupants';
import { placeBed, setPlan } from '../../src/domain/floor-map/plan-commands';
import { readFloor } from '../../src/domain/floor-map/read-floor';
import { roomsToDraw } from '../../src/domain/floor-map/rooms';
import { users } from '../support/clinic';
import { photoOf } from '../support/photos';
import { deviceOf } from '../support/test-device';
import { accepted, errorsOf, openWard, verdict } from './ward';

/** Today is 10 March 2026, in Toronto. Unit 1 has beds 1 to 3, and unit 2 has bed 4. */

const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;
const resolve = ({ admin }, { id }, day) =>
  accepted(admin.post(`/api/infection/${id}/resolve`, { resolutionDate: march(day), outcome: 'Resolved' }));
const floorOf = ({ nurse }, search = '', unitId = 1) => accepted(nurse.get(`/api/units/${unitId}/map?${search}`));

/** Such as "1 Lovell GI Contact". */
const picture = (floor, day, instant) =>
  [...occupantsOn(floor, march(day), instant).values()]
    .flat()
    .map(({ bedId, lastName, away, cases, precautions }) =>
      [bedId ?? '-', lastName, ...(away ? ['away'] : []), ...cases.map(({ site }) => site), ...precautions].join(' '),
    )
    .toSorted((a, b) => a.localeCompare(b));

describe('playback', () => {
  test('puts residents who moved, went on leave or left in the right bed on each day, from one read', async () => {
    const ward = await openWard();
    const stay = ({ id }, kind, day, place) =>
      accepted(ward.admin.post(`/api/clients/${id}/stays`, { kind, date: march(day), ...place }));
    const ada = await ward.admit({ bedId: 1, admissionDate: '2026-02-01' });
    await stay(ada, 'move', 3, { facId: 1, unitId: 1, bedId: 3 });
    await stay(ada, 'move', 6, { facId: 1, unitId: 2, bedId: 4 });
    const bo = await ward.admit({ lastName: 'Birch', patientId: '8', bedId: 1, admissionDate: march(3) });
    await stay(bo, 'leave', 5);
    await stay(bo, 'return', 6);
    await stay(bo, 'discharge', 7);
    await resolve(ward, await ward.openCase(ada, { onsetDate: march(2) }), 4);
    await ward.openUti(ada, undefined, { onsetDate: march(4) });

    const range = `from=${march(1)}&to=${march(7)}`;
    const east = await floorOf(ward, range);
    expect([1, 2, 3, 4, 5, 6, 7].map((day) => picture(east, day))).toEqual([
      ['1 Lovell'],
      ['1 Lovell GI'],
      ['1 Birch', '3 Lovell GI'],
      ['1 Birch', '3 Lovell UTI GI'],
      ['1 Birch away', '3 Lovell UTI'],
      ['1 Birch'],
      [],
    ]);
    const west = await floorOf(ward, range, 2);
    expect([5, 6].map((day) => picture(west, day))).toEqual([[], ['4 Lovell UTI']]);
  });

  test("shows a precaution on each of the facility's days that it touched", async () => {
    const ward = await openWard();
    const ada = await ward.admit({ bedId: 1, admissionDate: '2026-02-01' });
    const precautions = [
      { precautionId: 1, startDate: '2026-03-02T23:00:00-05:00', endDate: '2026-03-04T00:00:00-05:00' },
    ];
    await ward.openCase(ada, { onsetDate: march(2), precautions });
    const floor = await floorOf(ward, `from=${march(1)}`);
    expect([1, 2, 3, 4].map((day) => picture(floor, day)[0])).toEqual([
      '1 Lovell',
      '1 Lovell GI Contact',
      '1 Lovell GI Contact',
      '1 Lovell GI',
    ]);
  });

  test('shows a resident with no admission date from their first onset', async () => {
    const ward = await openWard();
    await ward.openCase(await ward.admit({ bedId: 2 }));
    const floor = await floorOf(ward, `from=${march(1)}&to=${march(6)}`);
    expect([4, 5].map((day) => picture(floor, day))).toEqual([[], ['2 Lovell GI']]);
  });

  test('draws an archived bed only for a range in which someone had it', async () => {
    const ward = await openWard();
    const { id } = await ward.admit({ bedId: 3, admissionDate: '2026-02-01' });
    await accepted(ward.admin.post(`/api/clients/${id}/stays`, { kind: 'discharge', date: march(2) }));
    const unit = await accepted(ward.admin.put('/api/organization/units/1/rooms/2', { archived: true }));
    const rooms = async (search) => roomsToDraw(unit, await floorOf(ward, search)).map((room) => room.displayText);
    expect([await rooms(), await rooms(`from=${march(1)}`)]).toEqual([['101'], ['101', '102']]);
  });

  test('refuses a range that runs backwards', async () => {
    const { nurse } = await openWard();
    expect(await errorsOf(nurse.get(`/api/units/1/map?from=${march(5)}&to=${march(4)}`))).toEqual({
      to: 'The end date cannot be before the start date',
    });
  });

  test('the documented search finds the cases that were open at any time in the range, both ends included', async () => {
    const ward = await openWard();
    const spans = { Before: [1, 3], EndsOnFirst: [1, 4], Spanning: [2], StartsOnLast: [6, 9], After: [7] };
    for (const [at, [lastName, [onset, end]]] of Object.entries(spans).entries()) {
      const infection = await ward.openCase(await ward.admit({ lastName, patientId: String(at) }), {
        onsetDate: march(onset),
      });
      if (end) await resolve(ward, infection, end);
    }
    await ward.openCase(await ward.admit({ lastName: 'West', patientId: '8', unitId: 2 }));
    await ward.openUti(await ward.admit({ lastName: 'Uti', patientId: '9' }));
    const { content } = await accepted(
      ward.nurse.post('/api/infection/search', {
        page: 1,
        size: 1000,
        unitIds: [1],
        isFloorMap: true,
        infectionSites: ['GI'],
        inclusiveOnsetDateFrom: march(4),
        inclusiveOnsetDateTo: march(6),
      }),
    );
    expect(content.map(({ client }) => client.lastName)).toEqual(['StartsOnLast', 'Spanning', 'EndsOnFirst']);
  });
});

describe('the map now', () => {
  test('shows open cases, precautions from their hour, and residents with no bed', async () => {
    const ward = await openWard();
    const ada = await ward.admit({ bedId: 1 });
    await ward.admit({ lastName: 'Birch', patientId: '8' });
    await ward.openCase(await ward.hire({ unitId: 1 }));
    await resolve(ward, await ward.openUti(ada), 10);
    const deleted = await ward.openCase(ada, { infectionSite: 'ARO', symptomIds: [] });
    await accepted(ward.admin.put(`/api/symptomDetails/${deleted.id}`, { active: false }));
    await ward.openCase(ada, {
      precautions: [
        { precautionId: 1, startDate: '2026-03-09T12:00:00Z', endDate: '2026-03-10T16:00:00Z' },
        { precautionId: 2, startDate: '2026-03-10T16:00:00Z' },
      ],
    });
    const floor = await floorOf(ward);
    expect(picture(floor, 10, '2026-03-10T15:00:00.000Z')).toEqual(['- Birch', '1 Lovell GI Contact']);
    expect(picture(floor, 10, '2026-03-10T16:00:00.000Z')).toEqual(['- Birch', '1 Lovell GI Droplet']);
    expect(await verdict(ward.as('outsider').get('/api/units/1/map'))).toBe('404 not-found');
  });

  test("exports the map's cases, and no others when it has none", async () => {
    const ward = await openWard();
    const ada = await ward.admit({ bedId: 1, admissionDate: '2026-02-01' });
    await ward.openCase(ada);
    await resolve(ward, await ward.openUti(ada), 6);
    const sites = async (unitId, body) => {
      const [{ columns, rows }] = (await accepted(ward.nurse.post(`/api/units/${unitId}/map/export`, body))).tables;
      return rows.map((row) => row[columns.indexOf('Infection Site')]).toSorted((a, b) => a.localeCompare(b));
    };
    expect([await sites(1, {}), await sites(1, { from: march(6) }), await sites(2, {})]).toEqual([
      ['GI'],
      ['GI', 'UTI'],
      [],
    ]);
  });

  test('GET /units/{id} gives rooms and beds, with occupants only for those who may read residents', async () => {
    const ward = await openWard();
    const { id } = await ward.admit({ bedId: 2 });
    const unit = (occId) => ({
      id: 1,
      displayText: 'East',
      code: 'E',
      facId: 1,
      siteId: 1,
      rooms: [
        {
          id: 1,
          displayText: '101',
          beds: [
            { id: 1, displayText: 'A', occId: null },
            { id: 2, displayText: 'B', occId },
          ],
        },
        { id: 2, displayText: '102', beds: [{ id: 3, displayText: 'A', occId: null }] },
      ],
    });
    expect(await accepted(ward.nurse.get('/api/units/1'))).toEqual(unit(id));
    expect(await accepted(ward.as('observer').get('/api/units/1'))).toEqual(unit(null));
    expect(await verdict(ward.nurse.get('/api/units/3'))).toBe('404 not-found');
  });
});

describe('plans', () => {
  const plan = photoOf('East');
  const IMAGE = '/api/unit/1/mapimage/base64';

  async function withPlan() {
    const ward = await openWard();
    await accepted(ward.nurse.put(`/api/files/${plan.hash}`, Buffer.from(plan.bytes), { 'content-type': 'image/png' }));
    await accepted(ward.nurse.put('/api/units/1/plan', { image: plan.hash }));
    return ward;
  }

  test('serves a plan as base64 until it is removed, keeps the spots, and audits each step', async () => {
    const { nurse, as, rowsOf } = await withPlan();
    await accepted(nurse.put('/api/units/1/plan/beds/2', { x: 12.5, y: 40 }));
    const spots = [{ bedId: 2, x: 12.5, y: 40 }];
    expect(await accepted(as('viewer').get(IMAGE))).toEqual({
      contentType: 'image/png',
      base64: Buffer.from(plan.bytes).toString('base64'),
      spots,
    });
    expect(await verdict(as('outsider').get(IMAGE))).toBe('404 not-found');
    expect(await accepted(nurse.put('/api/units/1/plan', { image: null }))).toEqual({ image: null, spots });
    expect(await verdict(nurse.get(IMAGE))).toBe('404 not-found');
    expect((await accepted(nurse.put('/api/units/1/plan/beds/2', { x: null, y: null }))).spots).toEqual([]);
    const trail = (await rowsOf('audit')).filter(({ action }) => action.startsWith('floorPlan.'));
    expect(trail.map(({ action, username, facility_id }) => `${action} ${username} ${facility_id}`)).toEqual([
      'floorPlan.set nurse 1',
      'floorPlan.placeBed nurse 1',
      'floorPlan.set nurse 1',
      'floorPlan.placeBed nurse 1',
    ]);
  });

  test('refuses a reader, another facility, a missing file, a bed of another unit and a spot off the plan', async () => {
    const { nurse, as } = await withPlan();
    expect([
      await verdict(as('viewer').put('/api/units/1/plan', { image: null })),
      await verdict(as('outsider').put('/api/units/1/plan', { image: null })),
      await verdict(nurse.put('/api/units/1/plan', { image: photoOf('Never sent').hash })),
      await verdict(nurse.put('/api/units/1/plan/beds/4', { x: 1, y: 1 })),
    ]).toEqual(['403 forbidden', '404 not-found', '404 not-found', '404 not-found']);
    expect(await errorsOf(nurse.put('/api/units/1/plan/beds/1', { x: 101, y: 1 }))).toHaveProperty('x');
    expect(await errorsOf(nurse.put('/api/units/1/plan/beds/1', { x: 1, y: null }))).toEqual({
      y: 'Give both x and y, or neither',
    });
  });

  test('two people offline keep the different beds that they placed, and are asked about the same bed', async () => {
    const ward = await withPlan();
    await accepted(ward.nurse.put('/api/units/1/plan/beds/3', { x: 50, y: 50 }));
    const [nurse, colleague] = [await deviceOf(ward, 'nurse'), await deviceOf(ward, 'colleague')];
    await nurse.save(placeBed, { unitId: 1, id: 3, x: 60, y: 50, from: { x: 50, y: 50 } });
    await colleague.save(placeBed, { unitId: 1, id: 3, x: 50, y: 70, from: { x: 50, y: 50 } });
    await nurse.save(placeBed, { unitId: 1, id: 1, x: 10, y: 10, from: { x: null, y: null } });
    await colleague.save(placeBed, { unitId: 1, id: 2, x: 20, y: 20, from: { x: null, y: null } });
    for (const device of [nurse, colleague, nurse]) await device.sync();

    expect((await nurse.query(readFloor, { unitId: 1 })).plan.spots).toEqual([
      { bedId: 1, x: 10, y: 10 },
      { bedId: 2, x: 20, y: 20 },
      { bedId: 3, x: 60, y: 50 },
    ]);
    expect((await colleague.outbox()).map(({ refusal }) => refusal?.code)).toEqual(['conflict']);
    expect(JSON.stringify(await describeOutbox(colleague.account))).toContain('Placing bed 102-A on the plan of East');
  });

  test("a plan chosen offline reaches a colleague's tablet, and never an observer's", async () => {
    const ward = await openWard();
    const devices = [
      await deviceOf(ward, 'nurse'),
      await deviceOf(ward, 'colleague'),
      await deviceOf(ward, 'observer'),
    ];
    await devices[0].save(setPlan, { id: 1, image: plan.hash, from: { image: null } }, undefined, [plan]);
    const held = [];
    for (const device of devices) {
      await device.sync();
      await device.files.catchUp();
      held.push(await device.heldFiles());
    }
    expect(held).toEqual([[plan.hash], [plan.hash], []]);
  });
});

describe('the documented Excel export', () => {
  async function download({ app, tokens }, path, username = 'admin') {
    const { accessToken } = await tokens.startSession(users[username], null);
    return app.inject({ url: `/api/symptomDetail/unit/${path}`, headers: { authorization: `Bearer ${accessToken}` } });
  }

  test('applies each of its filters', async () => {
    const ward = await openWard();
    const ada = await ward.admit();
    const gi = await ward.openCase(ada, {
      infectionType: 'Norovirus',
      origin: 'HAI',
      confirmed: true,
      precautions: [{ precautionId: 1, startDate: '2026-03-05T12:00:00Z' }],
    });
    await accepted(ward.admin.put(`/api/symptomDetails/${gi.id}`, { familyNotified: true, nextOfNotified: true }));
    const bo = await ward.admit({ firstName: 'Bo', lastName: 'Birch', patientId: '8', admissionDate: '2026-02-01' });
    const uti = await ward.openUti(bo, undefined, { onsetDate: march(2) });
    await ward.addLab(bo, { caseId: uti.id });
    const { medicationId } = await ward.prescribe(bo, { symptomDetailId: uti.id });
    await accepted(ward.admin.put(`/api/symptomDetails/${uti.id}`, { physicianNotified: true }));
    await resolve(ward, uti, 9);
    await accepted(ward.admin.post(`/api/clients/${bo.id}/stays`, { kind: 'discharge', date: march(9) }));
    await ward.openCase(await ward.hire({ unitId: 2 }), { onsetDate: march(8) });

    const expected = {
      '1?': 'Lovell Birch',
      '2?': 'Stone',
      '0?': 'Stone Lovell Birch',
      '0?units=2': 'Stone',
      '0?facIds=2': '',
      '0?clientType=Staff': 'Stone',
      [`1?start=${march(5)}`]: 'Lovell',
      [`1?end=${march(4)}`]: 'Birch',
      '1?types=UTI': 'Birch',
      '1?types=UTI&types=GI': 'Lovell Birch',
      '1?subType=Norovirus': 'Lovell',
      '1?origin=HAI': 'Lovell',
      '1?confirmed=false': 'Birch',
      '1?precaution=1': 'Lovell',
      '1?organism=Escherichia%20coli': 'Birch',
      '1?resolved=true': 'Birch',
      '1?resolved=false': 'Lovell',
      '1?familyNotified=true': 'Lovell',
      '1?nextOfNotified=false': 'Birch',
      '1?physicianNotified=true': 'Birch',
      '1?firstName=bo': 'Birch',
      '1?lastName=lov': 'Lovell',
      [`1?treatmentId=${medicationId}`]: 'Birch',
      '1?clientActive=true': 'Lovell',
      '1?clientActive=false': 'Birch',
    };
    const found = {};
    for (const asked of Object.keys(expected)) {
      const [{ data }] = await readWorkbook((await download(ward, asked.replace('?', '/export/excel/?'))).rawPayload);
      found[asked] = data
        .slice(2)
        .map((row) => /Lovell|Birch|Stone/.exec(row.join(' '))[0])
        .join(' ');
    }
    expect(found).toEqual(expected);
  });

  test('is an audited workbook, named by its place and day, that holds only what its caller may read', async () => {
    const ward = await openWard();
    await ward.openCase(await ward.admit());
    await ward.openCase(await ward.hire({ unitId: 1 }));
    const { headers } = await download(ward, '1/export/excel', 'viewer');
    expect(headers).toMatchObject({
      'content-type': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
      'content-disposition': 'attachment; filename="Infection Cases - Test Lodge, East - 10-03-2026.xlsx"',
    });
    expect(await ward.rowsOf('audit')).toContainEqual(
      expect.objectContaining({ action: 'report.export', username: 'viewer' }),
    );
    const count = async (username) =>
      (await readWorkbook((await download(ward, '1/export/excel', username)).rawPayload))[0].data.length - 2;
    expect([await count('admin'), await count('nurse'), await count('outsider')]).toEqual([2, 1, 0]);
    expect((await download(ward, '1/export/excel', 'observer')).statusCode).toBe(403);
    expect(await errorsOf(ward.nurse.get('/api/symptomDetail/unit/1/export/excel?start=soon'))).toHaveProperty('start');
  });
});
