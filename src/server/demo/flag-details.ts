import { standingFlags, type Flag } from '../../domain/people/flags';
import { personRecord } from '../../domain/people/person';
import { saveFlag } from '../../domain/people/save-flag';
import { addDays } from '../../domain/time/calendar';
import { demoNurse } from './accounts';
import { Dice } from './dice';
import type { Strand } from './story';

const CATHETER_REASONS = ['Urinary retention', 'Bladder outlet obstruction', 'To let a sacral wound heal'];

const others: Partial<Flag>[] = [
  { kind: 'feedingTube', reason: 'Cannot swallow since a stroke' },
  { kind: 'wound', woundType: 'pressure', site: 'Left heel' },
  { kind: 'suprapubic', reason: 'Neurogenic bladder' },
  { kind: 'wound', woundType: 'venous', site: 'Right shin' },
  { kind: 'centralLine', reason: 'Six weeks of intravenous antibiotics' },
];

/** The particulars of those who carry something or have a device today. The first catheter is due for review. */
export const flagDetails: Strand =
  ({ store, today, at, act }) =>
  async (day) => {
    if (day !== today) return;
    const dice = new Dice(20_260_301);
    const residents = (await store.all(personRecord))
      .filter(({ personType, status, onLeave }) => personType === 'Client' && status === 'C' && !onLeave)
      .toSorted((a, b) => (a.bedId ?? 0) - (b.bedId ?? 0));
    let catheters = 0;
    function particulars({ kind, organism, startDate }: Flag): Partial<Flag> {
      if (kind === 'catheter')
        return { reason: dice.pick(CATHETER_REASONS), reviewDate: addDays(today, catheters++ && dice.between(3, 28)) };
      const site = organism === 'MRSA' ? 'Nares' : 'Rectum';
      const days = [-16, -9].map((ago) => addDays(today, ago)).filter((date) => date > startDate && dice.chance(0.4));
      const swabs = days.map((date) => ({ date, site, result: 'negative' as const }));
      return { carriage: 'colonised', site, acquired: dice.pick(['hospital', 'hospital', 'unknown'] as const), swabs };
    }
    for (const { id, flags } of residents)
      for (const flag of standingFlags(flags).filter(({ site, reason }) => !site && !reason))
        if (flag.kind === 'catheter' || flag.kind === 'organism')
          await act(demoNurse, at(day, 0), saveFlag, { ...particulars(flag), id, flagId: flag.id });

    const unflagged = residents.filter(({ flags }) => flags.length === 0);
    for (const [number, flag] of others.entries()) {
      const dates = { startDate: addDays(today, -dice.between(3, 9)), reviewDate: addDays(today, dice.between(2, 21)) };
      await act(demoNurse, at(day, 0), saveFlag, { ...flag, ...dates, id: unflagged[9 + 17 * number]?.id ?? '' });
    }
  };
