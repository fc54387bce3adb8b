import { describe, expect, test } from 'vitest';
import { addPrecautions } from '../../src/domain/cases/precaution-commands';
import { listRegister } from '../../src/domain/register/list-register';
import { deviceOf } from '../support/test-device';
import { BARRIER, CONTACT, DROPLET, flagWard, KPC, MRSA_BY_RESISTANCE } from './flag-ward';
import { accepted, errorsOf, resolution, verdict } from './ward';

const read = (client, search = '') => accepted(client.get(`/api/register?${search}`));
const names = async (user, search) => (await read(user, search)).content.map(({ client }) => client.lastName);
const indicated = async ({ admin }) =>
  (await read(admin, 'group=indicated')).content.flatMap(({ barrierIndicatedBy }) => barrierIndicatedBy);
const settle = ({ admin }, settings) => accepted(admin.put('/api/organization/settings', settings));

describe('who is listed', () => {
  test('is everyone with a precaution or a flag now, in room order, and counted by group', async () => {
    const ward = await flagWard();
    await ward.resident('West', { unitId: 2, bedId: 4 }, { kind: 'wound', woundType: 'venous' });
    await ward.start(await ward.resident('Third', { bedId: 3 }), DROPLET);
    await ward.start(await ward.resident('First', { bedId: 1 }, { organism: 'MRSA' }, { kind: 'catheter' }), BARRIER);
    await ward.resident('Well', { bedId: 2 });
    await ward.resident('Cleared', {}, { organism: 'VRE', endDate: '2026-03-10' }, { kind: 'catheter', active: false });
    const between = await ward.resident('Between', {});
    await ward.start(between, CONTACT, { endDate: '2026-03-10T14:00:00Z' });
    await ward.start(between, CONTACT, { startDate: '2026-03-10T16:00:00Z' });
    await accepted(ward.admin.delete(`/api/precautions/${(await ward.start(between, CONTACT)).id}`));

    expect(await names(ward.nurse)).toEqual(['First', 'Third', 'West']);
    expect((await read(ward.nurse, 'group=wounds')).counts).toEqual({
      precautions: 1,
      barrier: 1,
      carriers: 1,
      devices: 1,
      wounds: 1,
      indicated: 0,
    });
    expect(await names(ward.nurse, 'group=precautions')).toEqual(['Third']);
    expect(await names(ward.nurse, 'unitIds=2')).toEqual(['West']);
    expect(await names(ward.nurse, 'size=2&page=2')).toEqual(['West']);
  });

  test('keeps a resident on leave, and not one who died, left or was merged away', async () => {
    const ward = await flagWard();
    for (const kind of ['leave', 'death', 'discharge']) {
      const { id } = await ward.resident(kind, {}, { organism: 'MRSA' });
      await accepted(ward.admin.post(`/api/clients/${id}/stays`, { kind, date: '2026-03-08' }));
    }
    const [kept, twin] = [await ward.resident('twin', {}), await ward.resident('twin', {}, { kind: 'catheter' })];
    await ward.start(twin, BARRIER);
    await accepted(ward.admin.post(`/api/clients/${kept.id}/merge`, { otherId: twin.id }));
    expect((await read(ward.nurse)).content).toMatchObject([
      { client: { lastName: 'leave', onLeave: true } },
      { id: kept.id, groups: ['barrier', 'devices'] },
    ]);
  });

  test('follows a transfer, and shows staff only to those who may see staff', async () => {
    const ward = await flagWard();
    const ada = await ward.resident('Lovell', {}, { organism: 'VRE' });
    await ward.start(ada, CONTACT);
    await accepted(
      ward.admin.post(`/api/clients/${ada.id}/stays`, { kind: 'transfer', date: '2026-03-09', facId: 2, unitId: 3 }),
    );
    await ward.flag(await ward.hire({ lastName: 'Abel' }), { organism: 'MRSA' });
    expect(await names(ward.admin)).toEqual(['Lovell', 'Abel']);
    expect(await read(ward.nurse)).toMatchObject({ content: [], organisms: [], counts: { carriers: 0 } });
    expect((await read(ward.as('outsider'))).content).toMatchObject([{ groups: ['precautions', 'carriers'] }]);
    expect(await verdict(ward.as('observer').get('/api/register'))).toBe('403 forbidden');
  });
});

test('a precaution is explained by its case, or else by the flags that could call for it', async () => {
  const ward = await flagWard();
  const ada = await ward.resident('Lovell', {}, { organism: 'MRSA' }, { kind: 'feedingTube' });
  const infection = await ward.openCase(ada);
  for (const [day, type, caseId] of [
    [5, CONTACT, infection.id],
    [6, CONTACT],
    [7, BARRIER],
    [8, DROPLET],
  ])
    await ward.start(ada, type, { startDate: `2026-03-0${day}T03:00:00Z`, caseId });
  const why = async () => (await read(ward.nurse)).content[0].precautions.map((each) => [each.since, ...each.why]);
  // 03:00 UTC is the evening before in Toronto.
  expect(await why()).toEqual([
    ['2026-03-04', 'GI case'],
    ['2026-03-05', 'MRSA'],
    ['2026-03-06', 'MRSA', 'Feeding tube'],
    ['2026-03-07'],
  ]);
  await accepted(ward.admin.post(`/api/infection/${infection.id}/resolve`, { ...resolution, endPrecautionIds: [] }));
  expect((await why())[0]).toEqual(['2026-03-04', 'GI case that ended 09-03-2026']);
});

test('filters by an organism under any of its names, and by words', async () => {
  const ward = await flagWard();
  await ward.start(await ward.resident('Ames', { bedId: 1 }, { organism: 'MRSA' }), CONTACT);
  await ward.resident('Baker', { bedId: 2 }, MRSA_BY_RESISTANCE, { kind: 'catheter' });
  await ward.resident('Cole', { bedId: 3 }, { organism: 'Staphylococcus aureus' });
  await ward.resident('Dunn', { unitId: 2, bedId: 4 }, KPC);
  expect(await read(ward.nurse, 'organisms=MRSA')).toMatchObject({
    totalElements: 2,
    counts: { carriers: 2, devices: 1 },
    organisms: ['Carbapenemase-producing Enterobacterales (CPE)', 'MRSA', 'Staphylococcus aureus'],
  });
  const found = {
    'organisms=CPE': ['Dunn'],
    'organisms=Nothing': [],
    'name=mrsa contact': ['Ames'],
    'name=cath': ['Baker'],
    'name=102': ['Cole'],
  };
  for (const [search, expected] of Object.entries(found))
    expect([search, await names(ward.nurse, search)]).toEqual([search, expected]);
});

describe('Enhanced Barrier', () => {
  test('is indicated under US rules by devices, wounds and targeted organisms, and by others as the home chooses', async () => {
    const ward = await flagWard();
    const add = (displayText, countsAs) => accepted(ward.admin.post('/api/lists/organisms', { displayText, countsAs }));
    await add('PDR Acinetobacter', 'pan-resistant');
    await add('Ward bug', null);
    const always = {
      Catheter: { kind: 'catheter' },
      'Suprapubic catheter': { kind: 'suprapubic' },
      'Central line': { kind: 'centralLine' },
      'Feeding tube': { kind: 'feedingTube' },
      Tracheostomy: { kind: 'tracheostomy' },
      'Pressure injury': { kind: 'wound', woundType: 'pressure' },
      'Candida auris': { organism: 'Candida auris' },
      'PDR Acinetobacter': { organism: 'PDR Acinetobacter' },
      'Klebsiella pneumoniae (Carbapenemase)': KPC,
      'Pseudomonas aeruginosa (Carbapenemase)': { ...KPC, organism: 'Pseudomonas aeruginosa' },
      'Acinetobacter baumannii (Carbapenemase)': { ...KPC, organism: 'Acinetobacter baumannii' },
    };
    const chosen = {
      'Staphylococcus aureus (Methicillin-resistant)': MRSA_BY_RESISTANCE,
      'Escherichia coli (ESBL)': { organism: 'Escherichia coli', resistance: ['esbl'] },
    };
    const rest = {
      VRE: { organism: 'VRE' },
      'Pseudomonas aeruginosa (Carbapenem-resistant)': {
        organism: 'Pseudomonas aeruginosa',
        resistance: ['carbapenem'],
      },
      'Ward bug': { organism: 'Ward bug' },
    };
    await ward.resident('Lovell', {}, ...Object.values({ ...always, ...chosen, ...rest }));
    await ward.flag(await ward.hire(), KPC);
    expect(await indicated(ward)).toEqual([]);
    expect((await read(ward.admin)).unjudged).toEqual([]);

    await settle(ward, { region: 'US' });
    expect(await indicated(ward)).toEqual(Object.keys(always));
    expect((await read(ward.admin)).unjudged).toEqual(['Ward bug']);
    await settle(ward, { barrierOrganisms: ['mrsa', 'esbl'] });
    expect(await indicated(ward)).toEqual(Object.keys({ ...always, ...chosen }));
    await settle(ward, { barrierOrganisms: ['any'] });
    expect(await indicated(ward)).toEqual(Object.keys({ ...always, ...chosen, ...rest }));
  });

  test('is met by itself or by Contact, whatever they are called, and is missed again when they end', async () => {
    const ward = await flagWard({ region: 'US' });
    await accepted(ward.admin.put(`/api/lists/precautionTypes/${BARRIER}`, { displayText: 'Gown up' }));
    const ada = await ward.resident('Lovell', {}, KPC);
    // Contact, Droplet, Droplet and Contact, Airborne, Enhanced Barrier.
    for (const [at, missing] of [0, 1, 0, 1, 0].entries()) {
      const { id } = await ward.start(ada, at + 1);
      expect(await indicated(ward), `type ${at + 1}`).toHaveLength(missing);
      await accepted(ward.admin.patch(`/api/precautions/${id}`, { endDate: ward.clock.now }));
      expect(await indicated(ward)).toHaveLength(1);
    }
  });

  test('is started offline with what the register gives, and opens no case', async () => {
    const ward = await flagWard({ region: 'US' });
    const { id: personId } = await ward.resident('Lovell', {}, { kind: 'catheter' });
    const tablet = await deviceOf(ward, 'nurse');
    const { barrierId: precautionId } = await tablet.query(listRegister, {});
    await tablet.save(addPrecautions, { precautions: [{ personId, precautionId, startDate: ward.clock.now }] });
    expect((await tablet.query(listRegister, {})).counts).toMatchObject({ barrier: 1, indicated: 0 });
    expect(await indicated(ward)).toEqual(['Catheter']);
    await tablet.sync();
    expect(await indicated(ward)).toEqual([]);
    expect(await ward.rowsOf('record_case')).toEqual([]);
  });

  test('comes back on offer when a home turns to US rules, and the last one cannot then be archived', async () => {
    const ward = await flagWard();
    const archive = (id) => ward.admin.put(`/api/lists/precautionTypes/${id}`, { archived: true });
    await accepted(archive(BARRIER));
    expect(await settle(ward, { region: 'US' })).toMatchObject({ dateFormat: 'DD-MM-YYYY', weekSystem: 'ISO' });
    await ward.start(await ward.resident('Lovell', {}), BARRIER);
    expect(await errorsOf(archive(BARRIER))).toEqual({ archived: expect.stringContaining('Enhanced Barrier') });

    await accepted(ward.admin.post('/api/lists/precautionTypes', { displayText: 'EBP' }));
    await accepted(archive(BARRIER));
    expect((await read(ward.nurse)).barrierId).toBe(6);
    expect(await verdict(ward.admin.put('/api/lists/precautionTypes/6', { countsAs: 'droplet' }))).toBe('422 invalid');
  });
});

test('the export holds the filtered list, with why, and names its filters', async () => {
  const ward = await flagWard({ region: 'US' });
  const ada = await ward.resident('Lovell', { bedId: 1 }, { ...KPC, site: 'Rectum' }, { kind: 'catheter' });
  await ward.start(ada, DROPLET);
  await accepted(ward.admin.post(`/api/clients/${ada.id}/stays`, { kind: 'leave', date: '2026-03-09' }));
  await ward.resident('Other', {}, { organism: 'MRSA' });
  const { details, tables } = await accepted(ward.nurse.get('/api/register/export?group=indicated'));
  expect(details).toContain('Showing: Enhanced Barrier indicated, not in place');
  expect(tables.map(({ rows }) => rows)).toEqual([
    [
      [
        'Ada Lovell',
        '1',
        'Test Lodge',
        `${ada.location}\nOn leave`,
        'Droplet: Since 03/05/2026, with no reason recorded',
        'Klebsiella pneumoniae (Carbapenemase): Rectum; First positive 03/02/2026',
        'Catheter: Since 03/02/2026',
        '',
        'Klebsiella pneumoniae (Carbapenemase), Catheter',
      ],
    ],
    [['Enhanced Barrier indicated, not in place', 1]],
  ]);
});
