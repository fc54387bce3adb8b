import { describe, expect, test } from 'vitest';
import { saveUser, users } from '../support/clinic';
import { accepted, errorsOf, keyed, NOT_IN_LIST, openWard, REQUIRED, resolution, UNKNOWN_ID, verdict } from './ward';

const BETWEEN = 'Resolution date must be between the onset date and today';
const unresolved = { resolutionDate: null, outcome: null, outcomeSubType: null };

async function wardWithCase(fields = {}) {
  const ward = await openWard();
  const person = await ward.admit();
  const infection = await ward.openCase(person, fields);
  return { ...ward, person, infection, path: `/api/infection/${infection.id}/resolve` };
}

describe('resolving', () => {
  test('keeps the date, the outcome and its detail', async () => {
    const { nurse, path } = await wardWithCase();
    const body = { resolutionDate: '2026-03-05', outcome: 'Hospitalized', outcomeSubType: 'CDI', resolved: true };
    expect(await accepted(nurse.post(`${path}/`, body))).toMatchObject({ ...body, updatedBy: 'nurse' });
  });

  test('offers the five outcomes, and accepts each detail that it offers', async () => {
    const { nurse, path } = await wardWithCase();
    const outcomes = await accepted(nurse.get('/api/infection/outcomes/'));
    expect(Object.keys(outcomes)).toEqual(['Chronic', 'Deceased', 'Discharged', 'Hospitalized', 'Resolved']);
    for (const outcome of Object.keys(outcomes)) {
      for (const outcomeSubType of outcomes[outcome]) {
        expect(await accepted(nurse.post(path, { ...resolution, outcome, outcomeSubType }))).toMatchObject({
          outcome,
          outcomeSubType,
        });
      }
    }
  });

  test.each([
    [
      { resolutionDate: null, outcome: '' },
      { resolutionDate: REQUIRED, outcome: REQUIRED },
    ],
    [{ resolutionDate: '2026-03-04' }, { resolutionDate: BETWEEN }],
    [{ resolutionDate: '2026-03-11' }, { resolutionDate: BETWEEN }],
    [{ outcomeSubType: 'SUTI' }, { outcomeSubType: NOT_IN_LIST }],
    [{ endPrecautionIds: [UNKNOWN_ID] }, { endPrecautionIds: 'Choose precautions of this case' }],
  ])('refuses %j', async (fields, errors) => {
    const { nurse, path } = await wardWithCase();
    expect(await errorsOf(nurse.post(path, { ...resolution, ...fields }))).toEqual(errors);
  });

  test('ends the ticked precautions on its date, calls off a scheduled one, and leaves the rest', async () => {
    const precautions = [
      { startDate: '2026-03-05T12:00:00Z' },
      { startDate: '2026-03-12T12:00:00Z' },
      { startDate: '2026-03-05T12:00:00Z', endDate: '2026-03-06T12:00:00Z' },
      { startDate: '2026-03-05T12:00:00Z' },
    ].map((dates, at) => ({ ...dates, id: `00000000-0000-4000-8000-00000000000${at + 1}`, precautionId: at + 1 }));
    const { nurse, path, infection } = await wardWithCase({ precautions });
    expect(infection.precautions.map(({ state }) => state)).toEqual(['active', 'scheduled', 'ended', 'active']);
    const endPrecautionIds = precautions.slice(0, 3).map(({ id }) => id);
    expect((await accepted(nurse.post(path, { ...resolution, endPrecautionIds }))).precautions).toMatchObject([
      // 23:59 on the 9th in Toronto.
      { state: 'ended', endDate: '2026-03-10T03:59:00.000Z' },
      { state: 'ended', endDate: '2026-03-12T12:00:00.000Z' },
      { state: 'ended', endDate: '2026-03-06T12:00:00.000Z' },
      { state: 'active', endDate: null },
    ]);
  });

  test('needs the treatment roles to end a precaution, unless the case or the stay ends with it', async () => {
    const precautions = [{ id: UNKNOWN_ID, precautionId: 1, startDate: '2026-03-05T12:00:00Z' }];
    const { database, nurse, person, infection } = await wardWithCase({ precautions });
    const roles = users.nurse.roles.filter((role) => !role.startsWith('TRT_'));
    await database.write((sql) => saveUser(sql, { ...users.nurse, roles }));
    const [edit, ending] = [`/api/symptomDetails/${infection.id}`, { endPrecautionIds: [UNKNOWN_ID] }];
    expect(await verdict(nurse.put(edit, ending))).toBe('403 forbidden');
    expect(await verdict(nurse.post(`/api/clients/${person.id}/stays`, { ...ending, kind: 'leave' }))).toBe(
      '403 forbidden',
    );
    expect((await accepted(nurse.put(edit, { ...ending, ...resolution }))).precautions).toMatchObject([
      { state: 'ended' },
    ]);
  });

  test('accepts a colleague’s identical resolution, and refuses a different one with both values', async () => {
    const { nurse, admin, path } = await wardWithCase();
    await accepted(admin.post(path, resolution));
    expect(await verdict(nurse.post(path, { ...resolution, from: unresolved }))).toBe('200');
    expect(await nurse.post(path, { ...resolution, outcome: 'Chronic', from: unresolved })).toMatchObject({
      status: 409,
      body: { conflicts: [{ field: 'outcome', mine: 'Chronic', theirs: 'Resolved' }] },
    });
  });

  describe('when a colleague has changed the resolution meanwhile', () => {
    const addDetail = {
      ...resolution,
      outcomeSubType: 'With treatment',
      from: { ...resolution, outcomeSubType: null },
    };

    test('merges a detail with their new date', async () => {
      const { nurse, admin, path } = await wardWithCase();
      await accepted(admin.post(path, { ...resolution, resolutionDate: '2026-03-08' }));
      expect(await accepted(nurse.post(path, addDetail))).toMatchObject({
        resolutionDate: '2026-03-08',
        outcomeSubType: 'With treatment',
      });
    });

    test('refuses a detail that does not belong to their outcome', async () => {
      const { nurse, admin, path } = await wardWithCase();
      await accepted(admin.post(path, { ...resolution, outcome: 'Deceased' }));
      expect(await nurse.post(path, addDetail)).toMatchObject({
        status: 409,
        body: {
          conflicts: [
            { field: 'outcome', mine: 'Resolved', theirs: 'Deceased' },
            { field: 'outcomeSubType', mine: 'With treatment', theirs: null },
          ],
        },
      });
    });

    test('refuses to close, with no outcome, a case that they reopened', async () => {
      const { nurse, admin, path } = await wardWithCase();
      await accepted(admin.post(path, resolution));
      await accepted(admin.delete(path));
      expect(await verdict(nurse.post(path, addDetail))).toBe('409 conflict');
    });
  });
});

describe('reopening', () => {
  test('removes the resolution, and does nothing the second time', async () => {
    const { nurse, path } = await wardWithCase();
    await accepted(nurse.post(path, { ...resolution, outcomeSubType: 'GE' }));
    const reopened = await accepted(nurse.delete(`${path}/`));
    expect(reopened).toMatchObject({ ...unresolved, resolved: false });
    expect(await accepted(nurse.delete(path))).toEqual(reopened);
  });

  test('refuses when the case has changed since the caller saw it', async () => {
    const { nurse, admin, path } = await wardWithCase();
    const { revision } = await accepted(nurse.post(path, resolution));
    await accepted(admin.post(path, { ...resolution, outcome: 'Deceased' }));
    expect(await verdict(nurse.delete(`${path}?seenRevision=${revision}`))).toBe('409 conflict');
    expect(await verdict(nurse.delete(`${path}?seenRevision=${revision + 1}`))).toBe('200');
  });

  test('refuses to make a second open case for the site, unless it is asked for', async () => {
    const { nurse, path, person, openCase } = await wardWithCase();
    await accepted(nurse.post(path, resolution));
    await openCase(person);
    expect(await verdict(nurse.delete(path))).toBe('409 duplicate-case');
    expect(await verdict(nurse.delete(`${path}?allowDuplicate=true`))).toBe('200');
  });

  test('flags a queued reopening that makes a second open case', async () => {
    const { nurse, path, person, infection, openCase, queuedBy, readCase } = await wardWithCase();
    await accepted(nurse.post(path, resolution));
    const second = await openCase(person);
    await accepted(queuedBy('nurse').delete(path, undefined, keyed()));
    expect(await readCase(infection.id)).toMatchObject({ resolved: false, duplicateOf: second.id });
  });
});
