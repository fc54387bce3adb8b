import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { createPlan } from '../../src/domain/action-plans/plan-commands';
import { keepHouse } from '../../src/server/app/housekeeping';
import { cmsReport } from '../support/inspection-reports';
import { deviceOf, online } from '../support/test-device';
import { accepted, errorsOf, openWard } from './ward';

const PLANS = '/api/compliance';
const survey = { name: 'Survey', facility: 'Test Lodge', assignedTo: 'Lead One' };

function reportOn(text) {
  const bytes = cmsReport([{ tag: 'F 880', letter: 'G', text }]);
  return { hash: createHash('sha256').update(bytes).digest('hex'), type: 'application/pdf', bytes };
}
const [report, other] = [reportOn('Infection Control'), reportOn('Hand Hygiene')];

async function openOffice() {
  const ward = await openWard();
  return {
    ...ward,
    /** Resolves to its key. */
    upload: async ({ bytes, type }, hoursAgo) => {
      ward.clock.now = new Date(Date.now() - hoursAgo * 3_600_000).toISOString();
      const { uploadUrl, key } = await accepted(ward.admin.post(`${PLANS}/uploadtos3/survey.pdf`));
      await accepted(ward.anonymous.put(uploadUrl, Buffer.from(bytes), { 'content-type': type }));
      return key;
    },
    keptAfterHousekeeping: async () => {
      await keepHouse(ward.database, 0);
      return (await ward.rowsOf('files')).map(({ hash }) => hash);
    },
  };
}

test('forgets a report and its key when no plan has used it for a day', async () => {
  const { admin, upload, keptAfterHousekeeping, rowsOf } = await openOffice();
  const [old, recent] = [await upload(report, 25), await upload(other, 23)];
  expect(await keptAfterHousekeeping()).toEqual([other.hash]);
  expect(JSON.stringify(await rowsOf('meta'))).not.toContain(report.hash);
  expect(await errorsOf(admin.post(PLANS, { ...survey, file: old }))).toHaveProperty('file');
  expect(await accepted(admin.post(PLANS, { ...survey, file: recent }))).toMatchObject({ file: other.hash });
});

test('counts the day from the last upload of the same report', async () => {
  const { upload, keptAfterHousekeeping } = await openOffice();
  for (const hoursAgo of [30, 25]) await upload(other, hoursAgo);
  for (const hoursAgo of [25, 1]) await upload(report, hoursAgo);
  expect(await keptAfterHousekeeping()).toEqual([report.hash]);
});

test('keeps the report of a plan, even a deleted one, and even if it is uploaded again', async () => {
  const { admin, upload, keptAfterHousekeeping } = await openOffice();
  const { id } = await accepted(admin.post(PLANS, { ...survey, file: await upload(report, 30) }));
  await accepted(admin.delete(`${PLANS}/${id}`));
  await upload(other, 30);
  expect(await keptAfterHousekeeping()).toEqual([report.hash]);
  await upload(report, 25);
  expect(await keptAfterHousekeeping()).toEqual([report.hash]);
});

test.each(['before', 'after'])(
  "keeps a file whose plan is still on a tablet, when the same report was uploaded %s the tablet's",
  async (when) => {
    const office = await openOffice();
    await office.upload(other, 25);
    if (when === 'before') await office.upload(report, 25);
    const tablet = await deviceOf(office, 'admin');
    const { id } = await tablet.save(createPlan, { ...survey, file: report.hash }, tablet.now(), [report]);
    tablet.network = (request, deliver) => (request.method === 'PUT' ? deliver() : Promise.resolve(undefined));
    await tablet.send();
    expect((await tablet.outbox()).map(({ state }) => state)).toEqual(['delivered', 'waiting']);
    if (when === 'after') await office.upload(report, 25);

    expect(await office.keptAfterHousekeeping()).toEqual([report.hash]);
    tablet.network = online;
    await tablet.sync();
    expect(await accepted(office.admin.get(`${PLANS}/${id}`))).toMatchObject({ file: report.hash });
  },
);
