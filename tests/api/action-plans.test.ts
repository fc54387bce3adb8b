import { expect, test } from 'vitest';
import { checksum } from '../../src/domain/core/staged-store';
import { cmsReport, scannedReport } from '../support/inspection-reports';
import { accepted, errorsOf, openWard, REQUIRED, signedInAs, UNKNOWN_ID, verdict } from './ward';

const PLANS = '/api/compliance';
const survey = { name: 'Survey', facility: 'Test Lodge', assignedTo: 'Lead One' };

async function withPlan(fields = {}) {
  const ward = await openWard();
  const start = (more) => accepted(ward.admin.post(PLANS, { ...survey, ...more }));
  const plan = await start(fields);
  const path = `${PLANS}/${plan.id}`;
  return {
    ...ward,
    start,
    plan,
    path,
    read: () => accepted(ward.admin.get(path)),
    change: (changes) => accepted(ward.admin.patch(path, changes)),
    generate: (body) => accepted(ward.admin.post(`${PLANS}/generate/${plan.id}`, body)),
  };
}

test('starts a plan with no PDF, active and new, and enforces title, facility and assignee', async () => {
  const { admin, plan } = await withPlan();
  expect(plan).toMatchObject({ ...survey, status: true, progress: 'NEW', file: null, deficiencyCount: 0 });
  expect(plan).toMatchObject({ createdBy: 'admin', resolutionDate: null, actionplantext: '' });
  expect(await errorsOf(admin.post(PLANS, { name: ' ' }))).toEqual({
    name: REQUIRED,
    facility: REQUIRED,
    assignedTo: REQUIRED,
  });
});

test("proposes the deficiencies of an uploaded report, or says why it can't", async () => {
  const { admin, anonymous, start } = await withPlan();
  async function from(bytes) {
    const { uploadUrl, key } = await accepted(admin.post(`${PLANS}/uploadtos3/survey.pdf`));
    await accepted(anonymous.put(uploadUrl, Buffer.from(bytes), { 'content-type': 'application/pdf' }));
    return start({ file: key });
  }
  const findings = [
    { tag: 'F 880', letter: 'E', text: 'Infection Control' },
    { tag: 'F0881', letter: 'J', text: 'Antibiotic Stewardship' },
  ];
  expect((await from(cmsReport(findings))).deficiencies).toMatchObject([
    { deficiencyType: 'F880', scopeSeverity: 'E', severityLevel: 'Medium', proposed: true },
    { deficiencyType: 'F881', scopeSeverity: 'J', severityLevel: 'High', proposed: true },
  ]);
  expect(await from(scannedReport())).toMatchObject({ deficiencies: [], fileProblem: expect.stringMatching(/scan/) });
});

test('filters, sorts and pages the list', async () => {
  const { admin, start, clock, change } = await withPlan();
  clock.now = '2026-03-12T15:00:00.000Z';
  await start({ name: 'Audit 10', facility: 2, assignedTo: 'Lead Two', progress: 'Reviewing' });
  clock.now = '2026-03-14T15:00:00.000Z';
  await start({ name: 'Audit 9', status: false, progress: 'In Progress' });
  clock.now = '2026-03-15T15:00:00.000Z';
  await change({ progress: 'COMPLETED' });
  for (const [filter, names] of [
    [{}, 'Audit 9, Audit 10, Survey'],
    [{ orderBy: 'updated' }, 'Survey, Audit 9, Audit 10'],
    [{ orderBy: 'title', size: 2, page: 2 }, 'Survey'],
    [{ orderBy: 'progress' }, 'Audit 9, Audit 10, Survey'],
    [{ facility: 'Test Harbour' }, 'Audit 10'],
    [{ status: false }, 'Audit 9'],
    [{ assignedTo: 'two' }, 'Audit 10'],
    [{ progress: 'UNDER_REVIEW' }, 'Audit 10'],
    [{ created: ['2026-03-10', '2026-03-12'] }, 'Audit 10, Survey'],
  ]) {
    const { content } = await accepted(admin.post(`${PLANS}/search`, filter));
    expect([filter, content.map(({ name }) => name).join(', ')]).toEqual([filter, names]);
  }
});

test('sets the resolution date on Completed, and takes it away on reopening', async () => {
  const { change } = await withPlan();
  expect(await change({ progress: 'Completed' })).toMatchObject({ resolutionDate: '2026-03-10' });
  expect(await change({ progress: 'New', facility: 2, assignedTo: 'Lead Two' })).toMatchObject({
    resolutionDate: null,
    facility: 'Test Harbour',
    assignedTo: 'Lead Two',
  });
});

test('adds, edits in snake case and deletes a deficiency, and then the plan', async () => {
  const { admin, plan, path, read } = await withPlan();
  const added = await accepted(admin.post(`${PLANS}/deficiencies/${plan.id}`, { deficiencyType: 'F880' }));
  expect(added).toMatchObject({ complianceReportId: plan.id, severityLevel: 'Low' });
  const edit = { id: added.id, compliance_report_id: plan.id, deficiency_type: 'F881', severity_level: 'High' };
  const plain = { description: 'Seen', correction: 'Teach', owner: 'A lead', dueDate: '2026-04-01' };
  await accepted(admin.patch(`${path}/${added.id}`, { ...edit, ...plain }));
  expect(await read()).toMatchObject({
    numDeficiencies: 1,
    deficiencies: [{ deficiencyType: 'F881', severityLevel: 'High', ...plain }],
  });
  expect(await verdict(admin.delete(`${PLANS}/${UNKNOWN_ID}/${added.id}`))).toBe('404 not-found');
  await accepted(admin.delete(`${path}/${added.id}`));
  expect((await read()).deficiencies).toEqual([]);
  await accepted(admin.delete(path));
  expect(await verdict(admin.get(path))).toBe('404 not-found');
  expect((await accepted(admin.post(`${PLANS}/search`, {}))).totalElements).toBe(0);
});

test.each([
  ['<p onclick="x()">A <b>b</b><script>x()</script></p>', '<p>A <strong>b</strong></p>'],
  ['<a href="javascript:x()">A</a><img src=x onerror=x()>', '<p>A</p>'],
  ['<p>&lt;img src=x&gt;</p><svg><text>A</text></svg>', '<p>&lt;img src=x&gt;</p>'],
  ['<ol><li>A<ul><li>B</ul><li>C', '<ol><li><p>A</p><ul><li><p>B</p></li></ul></li><li><p>C</p></li></ol>'],
  ['1 < 2\nR&D', '<p>1 &lt; 2</p><p>R&amp;D</p>'],
])('stores %s as plain rich text', async (sent, stored) => {
  const { change } = await withPlan();
  expect((await change({ actionplantext: sent })).actionplantext).toBe(stored);
});

test('keeps a text that was written over by someone who had not seen it', async () => {
  const { change } = await withPlan();
  await change({ actionplantext: '<p>First</p>', seenText: checksum('') });
  expect((await change({ actionplantext: 'Next', seenText: checksum('<p>First</p>') })).earlierTexts).toEqual([]);
  expect(await change({ actionplantext: 'Other', seenText: checksum('') })).toMatchObject({
    actionplantext: '<p>Other</p>',
    earlierTexts: [{ text: '<p>Next</p>', unseen: true }],
  });
});

test("drafts five elements for each deficiency, with the home's figures and nothing called done", async () => {
  const deficiencies = [{ deficiencyType: 'F880', owner: 'A lead', dueDate: '2026-04-01' }, { deficiencyType: 'F881' }];
  const { generate, read, observe, admit, prescribe } = await withPlan({ deficiencies });
  await observe([{}, {}, {}, { outcome: { outcome: 'Missed' } }, { facId: 2, unitId: 3 }]);
  await prescribe(await admit());
  const { summary, ...rest } = await generate();
  expect(rest).toEqual({ name: 'Survey', facility: 'Test Lodge', draftedBy: 'templates', stored: true });
  const [, f880, f881] = summary.split('<h2>');
  for (const part of [f880, f881]) expect(part.match(/(?<=<h3>)\d/g).join('')).toBe('12345');
  expect(f880).toMatch(/hand hygiene compliance was 75(\.0)?% in 4 observations/);
  expect(f880).toContain('A lead will see that this is complete by');
  expect(f881).toMatch(/1 antibiotic start.*1 overdue review.*<strong>\[Fill in: date]<\/strong>/);
  expect(summary).not.toMatch(/\b(has|have) been\b|\bwere (trained|taught|assessed)/);
  expect((await read()).actionplantext).toBe(summary);
});

test('opens plans to CC_READ alone, and cites no figure about residents to its holder', async () => {
  const deficiencies = [{ deficiencyType: 'F880' }, { deficiencyType: 'F881' }, { deficiencyType: 'F883' }];
  const ward = await withPlan({ deficiencies });
  await ward.observe();
  await ward.prescribe(await ward.admit());
  const officer = await signedInAs(ward, ['ROLE_USER', 'CC_READ']);
  expect((await accepted(officer.get(ward.path))).name).toBe('Survey');
  const { summary } = await accepted(officer.post(`${PLANS}/generate/${ward.plan.id}`));
  expect(summary).toContain('in 1 observation');
  expect(summary).not.toMatch(/antibiotic starts?,|resident infection|coverage so far/);
  expect(await verdict(officer.get('/api/clients'))).toBe('403 forbidden');
});

test("carries a deficiency's new owner, date and letter into the drafted text", async () => {
  const { admin, path, plan, generate, read } = await withPlan({ deficiencies: [{ deficiencyType: 'F880' }] });
  await generate();
  await accepted(
    admin.patch(`${path}/${plan.deficiencies[0].id}`, { owner: 'R&D', dueDate: '2026-04-01', scopeSeverity: 'K' }),
  );
  expect((await read()).actionplantext).toMatch(
    /F880, severity High \(K\).*R&amp;D will see that this is complete by 01-04-2026/,
  );
});

test('generates over a text only when told to, and keeps the earlier one', async () => {
  const { generate, read, change } = await withPlan();
  await change({ actionplantext: 'Mine' });
  expect((await generate()).stored).toBe(false);
  expect((await read()).actionplantext).toBe('<p>Mine</p>');
  const { summary } = await generate({ overwrite: true });
  expect(await read()).toMatchObject({ actionplantext: summary, earlierTexts: [{ text: '<p>Mine</p>' }] });
});

test('is closed to everyone while the setting is off', async () => {
  const { admin, path } = await withPlan();
  await accepted(admin.put('/api/organization/settings', { complianceEnabled: false }));
  expect(await verdict(admin.get(path))).toBe('403 forbidden');
});
