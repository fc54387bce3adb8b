import { describe, expect, test } from 'vitest';
import { presets } from '../../src/domain/accounts/presets';
import { openImports } from './importing';
import { accepted, signedInAs, verdict } from './ward';

const HEADERS = {
  carriers: 'MRN,Organism,First positive,Date cleared,Status,Site',
  devices: 'MRN,Device,Date inserted,Date removed,Indication',
  wounds: 'MRN,Wound type,Date identified,Date healed,Location',
};

/** Ada is resident 007. Today is 10 March 2026. */
async function withAda() {
  const ward = await openImports();
  const ada = await ward.admit({ admissionDate: '2026-01-01' });
  const flags = async () => (await accepted(ward.admin.get(`/api/clients/${ada.id}`))).flags;
  const save = (fields) => accepted(ward.nurse.post(`/api/clients/${ada.id}/flags`, fields));
  return {
    ...ward,
    ada,
    flags,
    save,
    edit: async (fields, at = 0) => save({ flagId: (await flags())[at].id, ...fields }),
    rows: (kind, rows, options, dryRun) =>
      ward.load(kind, [HEADERS[kind], ...rows.map((row) => `007,${row}`)].join('\n'), options, dryRun),
  };
}

const messages = ({ problems }) => problems.map(({ message }) => message);

describe('reads', () => {
  test('a list of carriers', async () => {
    const { load, flags } = await withAda();
    const file = `Resident,Organism,ARO Type,Date Identified,Colonized/Infected,Specimen Source,Where Acquired,Result,Date Cleared
"Lovell, Ada",,MRSA,2025-11-03,Colonized,Nares,Hospital,Positive,2026-02-01
"Lovell, Ada",E. coli,ESBL,2026-01-15,I,Urine,In-house,,
"Lovell, Ada",,VRE,2026-01-20,,Rectal,,Negative,`;
    expect((await load('carriers', file)).tally).toBe('2 created, 1 skipped');
    expect(await flags()).toMatchObject([
      {
        kind: 'organism',
        organism: 'MRSA',
        startDate: '2025-11-03',
        endDate: '2026-02-01',
        carriage: 'colonised',
        site: 'Nares',
        acquired: 'hospital',
      },
      { organism: 'Escherichia coli', resistance: ['esbl'], endDate: null, carriage: 'infected', acquired: 'here' },
    ]);
    expect((await load('carriers', file)).tally).toBe('2 unchanged, 1 skipped');
  });

  test('a list of devices, whose catheters then give catheter days and judge a case again', async () => {
    const { load, flags, admin, openUti, ada, readCase } = await withAda();
    const { id } = await openUti(ada, undefined, { onsetDate: '2026-02-10' });
    const file = `Resident ID,Device,Type,Insertion Date,Removal Date,Reason,Next Review
007,Catheter,Foley 16 Fr,2026-02-01,2026-02-15,Retention,
007,Catheter,Suprapubic,2026-02-15,,Neurogenic bladder,2026-04-01`;
    expect((await load('devices', file)).tally).toBe('2 created');
    expect(await flags()).toMatchObject([
      { kind: 'catheter', startDate: '2026-02-01', endDate: '2026-02-15', reason: 'Retention' },
      { kind: 'suprapubic', endDate: null, reviewDate: '2026-04-01' },
    ]);
    const days = await accepted(admin.get('/api/census/device-days?facId=1&start=2026-02-01&end=2026-02-28'));
    expect([days.catheterDays, days.infections, (await readCase(id)).hadCatheter]).toEqual([14, 1, true]);
    expect((await load('devices', file)).tally).toBe('2 unchanged');
  });

  test.each([
    [
      'carriers',
      'No de dossier;BMR;Date de prélèvement;Statut;Provenance\n007;SARM;25/01/2026;Porteuse;Hôpital',
      { organism: 'MRSA', startDate: '2026-01-25', carriage: 'colonised', acquired: 'hospital' },
    ],
    [
      'devices',
      "No de dossier;Dispositif;Date d'installation;Date de retrait;Motif\n007;Sonde à demeure;25/01/2026;28/01/2026;Rétention",
      { kind: 'catheter', endDate: '2026-01-28', reason: 'Rétention' },
    ],
    [
      'wounds',
      "No de dossier;Type de plaie;Localisation;Date d'apparition\n007;Plaie de pression stade 3;Sacrum;25/01/2026",
      { kind: 'wound', woundType: 'pressure', site: 'Sacrum' },
    ],
  ])('%s in French', async (kind, file, flag) => {
    const { load, flags } = await withAda();
    expect([(await load(kind, file)).tally, await flags()]).toMatchObject(['1 created', [flag]]);
  });
});

test('says why it saves no flag from a row', async () => {
  const { rows, load, flags } = await withAda();
  const carriers = await rows('carriers', [
    '"MRSA, VRE",2026-01-05,,,',
    'r/o MRSA,2026-01-05,,,',
    'MRSA,2026-01-05,,Cleared,',
    'MRSA,2026-01-05,,Pending,',
    'MRSA infection,2026-01-05,,Colonized,',
    'MRSA,,,,',
    'MRSA,2026-01-05,2026-01-01,,',
  ]);
  expect(messages(carriers)).toEqual([
    '"MRSA, VRE" names more than one organism. Give each a row of its own, with its own date.',
    '"r/o MRSA" is not an organism that can be read for certain.',
    '"Cleared" needs the date on which it ended.',
    '"Pending" is not Colonised, Infected, Active or Cleared.',
    'The row says both colonised and infected.',
    'This field is required',
    'End date cannot be before the start date',
  ]);
  const devices = await load(
    'devices',
    'MRN,Device,Type,Inserted\n' +
      ['IV,', 'Foley + PEG,', 'Foley,PICC', 'Catheter,Right thigh', 'Catheter,Condom', 'Peripheral IV,']
        .map((row) => `007,${row},2026-01-05`)
        .join('\n'),
  );
  expect([devices.tally, messages(devices), messages({ problems: devices.notes })]).toEqual([
    '4 rejected, 2 skipped',
    [/"IV" is not clearly a urethral/, /more than one device/, /different devices/, /what kind of catheter/].map(
      (each) => expect.stringMatching(each),
    ),
    [/"Catheter, Condom" is not a urethral/, /"Peripheral IV" is not a urethral/].map((each) =>
      expect.stringMatching(each),
    ),
  ]);
  expect(await flags()).toEqual([]);
});

test('takes no good row for a repeat of one that it refused or left out', async () => {
  const { load } = await withAda();
  const rows = ['Pending', 'Negative', 'Positive', 'Positive'].map((result) => `007,MRSA,2026-01-05,${result}`);
  const { outcomes } = await load('carriers', ['MRN,Organism,Date,Result', ...rows].join('\n'));
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(['rejected', 'skipped', 'created', 'skipped']);
});

test('asks about an unknown column that seems to say when a device came out', async () => {
  const { load, flags } = await withAda();
  const result = await load('devices', 'MRN,Device,Inserted,Pulled\n007,Foley,2026-01-05,2026-01-09');
  expect([JSON.stringify(result), await flags()]).toEqual([expect.stringContaining('may hold endDate'), []]);
});

describe('a corrected file', () => {
  test('corrects what an import wrote, although the resident has been edited since, and its preview saves nothing', async () => {
    const { rows, flags, nurse, ada, save } = await withAda();
    await rows('devices', ['Foley,2026-02-01,,Retention', 'PEG,2026-02-01,,']);
    await accepted(nurse.post(`/api/clients/${ada.id}/stays`, { kind: 'leave' }));
    await save({ kind: 'organism', organism: 'VRE', startDate: '2026-02-01' });
    const corrected = ['Foley,2026-02-02,2026-02-20,', 'PEG,2026-02-01,,Dysphagia'];
    const preview = await rows('devices', corrected, {}, true);
    expect([preview.tally, preview.changes.find(({ line }) => line === 2).fields, (await flags())[0].endDate]).toEqual([
      '2 updated',
      [
        { field: 'startDate', before: '2026-02-01', after: '2026-02-02' },
        { field: 'endDate', before: '', after: '2026-02-20' },
      ],
      null,
    ]);
    expect((await rows('devices', corrected)).tally).toBe('2 updated');
    expect(await flags()).toMatchObject([
      { startDate: '2026-02-02', endDate: '2026-02-20', reason: 'Retention' },
      { reason: 'Dysphagia' },
      { organism: 'VRE' },
    ]);
    expect((await rows('devices', ['Foley,2026-02-02,2026-02-21,'])).tally).toBe('1 updated');
  });

  test("asks before it replaces someone's edit, and names them", async () => {
    const { rows, flags, edit } = await withAda();
    const file = ['MRSA,2026-02-01,,Colonised,Nares'];
    await rows('carriers', file);
    await edit({ carriage: 'infected', site: null });
    await rows('devices', ['PICC,2026-02-03,,']);
    expect((await rows('carriers', file)).questions).toMatchObject([
      {
        topic: 'edited',
        by: 'nurse',
        fields: [
          { field: 'carriage', before: 'Infected', after: 'Colonised' },
          { field: 'site', before: '', after: 'Nares' },
        ],
      },
    ]);
    expect((await rows('carriers', file, { keepHere: 'all' })).tally).toBe('1 skipped');
    expect((await flags())[0].carriage).toBe('infected');
    expect((await rows('carriers', file, { takeFile: 'all' })).tally).toBe('1 updated');
    expect((await flags())[0]).toMatchObject({ carriage: 'colonised', site: 'Nares' });
  });

  test('fills the blanks of a typed flag, reopens none that was ended, and restores none that was deleted', async () => {
    const { rows, flags, save, edit } = await withAda();
    await save({ kind: 'catheter', startDate: '2026-02-01', endDate: '2026-02-09' });
    const file = ['Foley,2026-02-01,,Retention'];
    expect((await rows('devices', file)).tally).toBe('1 updated');
    expect(await flags()).toMatchObject([{ endDate: '2026-02-09', reason: 'Retention' }]);
    await edit({ active: false });
    expect([(await rows('devices', file)).tally, await flags()]).toMatchObject(['1 skipped', [{ active: false }]]);
  });

  test.each([
    ['devices', 'Foley,2026-01-05,,', 'Foley,2026-02-12,,', { startDate: '2026-02-12' }],
    ['devices', 'Foley,2026-01-05,,Retention', 'SPC,2026-01-05,,', { kind: 'suprapubic', reason: 'Retention' }],
    ['carriers', 'ESBL E. coli,2026-01-05,,,', 'MRSA,2026-01-05,,,', { organism: 'MRSA', resistance: null }],
    ['carriers', 'ESBL,2026-01-05,,,', 'ESBL Klebsiella pneumoniae,2026-01-20,,,', { resistance: ['esbl'] }],
    ['wounds', 'Pressure ulcer,2026-01-05,,Left heel', 'Pressure ulcer,2026-01-05,,Right heel', { site: 'Right heel' }],
  ])('asks whether %s "%s" became "%s"', async (kind, first, second, corrected) => {
    const { rows, flags } = await withAda();
    await rows(kind, [first]);
    expect((await rows(kind, [second])).questions).toMatchObject([{ topic: 'similar', answer: null }]);
    expect((await rows(kind, [second], { newRecord: [2] }, true)).tally).toBe('1 created');
    expect((await rows(kind, [first, second], {}, true)).tally).toBe('1 created, 1 unchanged');
    await rows(kind, [second], { sameRecord: [2] });
    expect(await flags()).toMatchObject([corrected]);
  });

  test('doubles nothing after a merge, or a rename of the organism', async () => {
    const { rows, admit, admin, ada } = await withAda();
    const file = ['MRSA,2026-02-01,,Colonized,Nares', 'MRSA,2026-02-01,,Infected,Wound'];
    expect((await rows('carriers', file)).tally).toBe('2 created');
    const { id } = (await accepted(admin.get('/api/lists/organisms'))).find(({ code }) => code === 'mrsa');
    await accepted(admin.put(`/api/lists/organisms/${id}`, { displayText: 'Resistant staph' }));
    const other = await admit({ patientId: '008' });
    await accepted(admin.post(`/api/clients/${ada.id}/merge`, { otherId: other.id }));
    expect((await rows('carriers', file)).tally).toBe('2 unchanged');
  });
});

test('an undo takes back what an import added or changed, and keeps the flags of someone who was edited since', async () => {
  const { rows, flags, edit, rowsOf } = await withAda();
  const first = await rows('devices', ['Foley,2026-02-01,,']);
  const second = await rows('devices', ['Foley,2026-02-01,2026-02-09,', 'Trach,2026-02-04,,']);
  expect(await second.undo()).toMatchObject({ kept: 0 });
  expect(await flags()).toMatchObject([{ endDate: null }]);
  await first.undo();
  expect([await flags(), await rowsOf('import_writes')]).toEqual([[], []]);

  const third = await rows('devices', ['Foley,2026-02-01,,']);
  await edit({ reason: 'Retention' });
  expect(await third.undo()).toMatchObject({ kept: 1, keptFor: ['Ada Lovell'] });
  expect(await flags()).toHaveLength(1);
});

test("a nurse cannot import them, and a lead reaches only their own facility's residents", async () => {
  const ward = await withAda();
  expect(await verdict(ward.nurse.post('/api/imports', { kind: 'carriers', fileName: 'list.csv' }))).toBe(
    '403 forbidden',
  );
  const lead = await signedInAs(ward, presets.lead, [2]);
  const result = await ward.load(
    'devices',
    `${HEADERS.devices}\n007,Foley,2026-02-01,,`,
    { facility: '2' },
    false,
    lead,
  );
  expect([messages(result), await ward.flags()]).toEqual([['Nobody here has the ID "007".'], []]);
});

test('one find with a row for each site is one flag, however often it is imported', async () => {
  const { rows, flags } = await withAda();
  const sites = ['Nares', 'Groin', 'nares'].map((site) => `MRSA,2026-02-01,,Colonized,${site}`);
  await rows('carriers', sites.slice(0, 2));
  expect((await rows('carriers', sites.slice(0, 2))).tally).toBe('2 unchanged');
  await rows('carriers', [...sites, 'MRSA,2026-02-01,,Colonized,Wound']);
  expect(await flags()).toMatchObject([{ organism: 'MRSA', site: 'Nares, Groin, Wound' }]);
});

test.each([
  [['MRSA,2026-02-01,,,Nares', 'MRSA,2026-02-03,,,Groin'], 'Nares, Groin'],
  [['MRSA,2026-02-20,,,Groin', 'MRSA,2026-02-01,,,Nares'], 'Groin, Nares'],
  [['MRSA,2026-02-20,,,', 'MRSA,2026-02-01,,,', 'MRSA,2026-02-10,,,Nares'], 'Nares'],
])('a row for each positive is one flag, from the first: %j', async (file, site) => {
  const { rows, flags } = await withAda();
  await rows('carriers', file);
  expect((await rows('carriers', file)).tally).toBe(`${file.length} unchanged`);
  expect(await flags()).toMatchObject([{ startDate: '2026-02-01', site }]);
});

test('a carrier who was cleared and is positive again has two flags', async () => {
  const { rows } = await withAda();
  const file = ['MRSA,2026-01-05,2026-02-01,,Nares', 'MRSA,2026-03-01,,,Nares'];
  expect((await rows('carriers', file)).tally).toBe('2 created');
});
