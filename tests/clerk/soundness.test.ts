import { expect, test, vi } from 'vitest';
import { endPrecautions } from '../../src/domain/cases/end-precautions';
import { followStays } from '../../src/domain/census/follow-stays';
import { Roll } from '../../src/domain/census/roll';
import { Whereabouts } from '../../src/domain/census/whereabouts';
import { List } from '../../src/domain/lists/list';
import { deathIn } from '../../src/domain/outbreaks/link';
import { countStaffAtRisk } from '../../src/domain/outbreaks/staff-at-risk';
import { saveTimeOut } from '../../src/domain/treatments/save-time-out';
import { emptyHomes, tryHistory } from './trial';

vi.mock('../../src/domain/cases/end-precautions', { spy: true });
vi.mock('../../src/domain/census/follow-stays', { spy: true });
vi.mock('../../src/domain/outbreaks/link', { spy: true });
vi.mock('../../src/domain/outbreaks/staff-at-risk', { spy: true });
vi.mock('../../src/domain/treatments/save-time-out', { spy: true });

/** Makes a spy call the real function with other arguments. */
const withArguments = (spy, change) =>
  spy.mockImplementation(function changed(...given) {
    spy.mockReset();
    const result = spy.apply(this, change(...given));
    spy.mockImplementation(changed);
    return result;
  });

/** Rules of release 0.1.0, each with the numbers that it makes wrong. */
const oldRules = {
  'every day counts, wherever the person is': [
    ['daysOfTherapy', 'isolationDays', 'infectionRates', 'committeeReport'],
    () =>
      vi
        .spyOn(Whereabouts.prototype, 'daysIn')
        .mockImplementation(({ facilityId, unitId }, range, facilityIds) =>
          range.from <= range.to && (facilityIds?.includes(facilityId) ?? true)
            ? [{ facilityId, unitId, ...range }]
            : [],
        ),
  ],
  'a record stays where it was entered': [['infectionRates'], () => followStays.mockResolvedValue()],
  'precautions end now': [['isolationDays'], () => withArguments(endPrecautions, (...given) => given.slice(0, 3))],
  'only a case that ended as Deceased is a death': [
    ['outbreakCounts'],
    () =>
      deathIn.mockImplementation((_, { outcome, resolutionDate }) => (outcome === 'Deceased' ? resolutionDate : null)),
  ],
  'staff at risk are the whole list, with no dates': [
    ['outbreakFigures'],
    () =>
      withArguments(countStaffAtRisk, (outbreak, span, spells, ill) => [
        outbreak,
        span,
        spells.filter(({ endDate }) => !endDate).map((spell) => ({ ...spell, startDate: null, unitIds: [] })),
        ill,
      ]),
  ],
  'coverage is of those who are here now': [
    ['coverage'],
    () => withArguments(vi.spyOn(Roll.prototype, 'activeOn'), (_, area) => ['2199-01-01', area]),
  ],
  'a rule knows an entry by its first name': [
    ['isolationDays', 'outbreakFigures'],
    () =>
      vi.spyOn(List.prototype, 'codeOf').mockImplementation(function byName(reference) {
        const entry = this.entryOf(reference);
        return entry && !entry.displayText.startsWith('Entry') ? entry.code : null;
      }),
  ],
  'a corrected time-out drops the new order': [
    ['daysOfTherapy'],
    () =>
      withArguments(saveTimeOut, (reviewed, before, context, next) => [
        reviewed,
        before,
        context,
        reviewed.decision === before.decision ? { ...next, order: undefined } : next,
      ]),
  ],
};

test.for(Object.keys(oldRules))('fails when %s', { timeout: 10 * 60_000 }, async (rule, { onTestFinished }) => {
  const [numbers, putBack] = oldRules[rule];
  const empty = await emptyHomes();
  const spy = putBack();
  onTestFinished(() => spy.mockRestore());
  const wrong = new Set();
  for (let seed = 1; seed <= 150 && !numbers.every((each) => wrong.has(each)); seed++) {
    for (const { question } of (await tryHistory(seed, empty)).faults) wrong.add(question?.about);
  }
  expect([...wrong]).toEqual(expect.arrayContaining(numbers));
});
