import { z } from 'zod';
import { calendarDate, optionalText, recordId } from '../core/fields';
import { resistanceSchema, strainName } from '../lists/resistance';
import { fold } from '../text/matching';

export const deviceLabels = {
  catheter: 'Indwelling urethral catheter',
  suprapubic: 'Suprapubic catheter',
  centralLine: 'Central line',
  feedingTube: 'Feeding tube',
  tracheostomy: 'Tracheostomy',
} as const;

export const flagKindLabels = { organism: 'Resistant organism', ...deviceLabels, wound: 'Chronic wound' } as const;
export const carriageLabels = { colonised: 'Colonised', infected: 'Infected' } as const;
export const acquiredLabels = {
  here: 'In this home',
  hospital: 'In hospital',
  otherHome: 'In another home',
  community: 'In the community',
  unknown: 'Not known',
} as const;
export const woundTypeLabels = {
  pressure: 'Pressure injury',
  diabetic: 'Diabetic foot ulcer',
  venous: 'Venous ulcer',
  surgical: 'Unhealed surgical wound',
  other: 'Other chronic wound',
} as const;
export const swabResultLabels = { negative: 'Negative', positive: 'Positive' } as const;

const keyOf = <Key extends string>(labels: Record<Key, string>): z.ZodEnum<{ [Each in Key]: Each }> =>
  z.enum(Object.keys(labels) as [Key]);

const swabSchema = z.object({
  date: calendarDate,
  result: keyOf(swabResultLabels),
  site: optionalText(250).default(null),
});

export type Swab = z.infer<typeof swabSchema>;

/** A dated fact that stays true of a person between cases: an organism that they carry, a device or a chronic wound. */
export const flagSchema = z.object({
  id: recordId,
  kind: keyOf(flagKindLabels).describe('`catheter` is an indwelling urethral one'),
  organism: optionalText(250),
  startDate: calendarDate.describe('The first positive, or the day that a device went in or a wound was found'),
  endDate: calendarDate.nullable().describe('The day that it was cleared, taken out or healed'),
  resistance: z.array(resistanceSchema).max(20).nullish().describe('Organisms: what the name does not say'),
  carriage: keyOf(carriageLabels).nullish().describe('Organisms'),
  acquired: keyOf(acquiredLabels).nullish().describe('Organisms'),
  swabs: z.array(swabSchema).max(200).nullish().describe('Organisms: clearance swabs'),
  site: optionalText(250).optional().describe('Organisms and wounds: where on the body'),
  woundType: keyOf(woundTypeLabels).nullish().describe('Wounds'),
  reason: optionalText(250).optional().describe('Devices: why it is needed'),
  reviewDate: calendarDate.nullish().describe('Devices and wounds: when to look at it again'),
  active: z.boolean().describe('False once deleted'),
  joinedIds: z.array(recordId).optional().describe('Flags that a merge made one with this'),
});

export type Flag = z.infer<typeof flagSchema>;
export type FlagKind = Flag['kind'];

export const FLAG_DETAILS = [
  'organism',
  'resistance',
  'carriage',
  'acquired',
  'swabs',
  'site',
  'woundType',
  'reason',
  'reviewDate',
] as const;

export type FlagDetail = (typeof FLAG_DETAILS)[number];

export const isDevice = ({ kind }: Pick<Flag, 'kind'>): boolean => kind in deviceLabels;

/** Those that mean something for a kind. */
export function detailsOf(kind: FlagKind): FlagDetail[] {
  if (kind === 'organism') return ['organism', 'resistance', 'carriage', 'acquired', 'swabs', 'site'];
  return kind === 'wound' ? ['woundType', 'site', 'reviewDate'] : ['reason', 'reviewDate'];
}

/** Short enough to stand beside a name. */
export function flagLabel(flag: Pick<Flag, 'kind' | 'organism' | 'resistance' | 'woundType'>): string {
  const { kind, organism, woundType } = flag;
  if (kind === 'catheter') return 'Catheter';
  if (kind === 'wound' && woundType && woundType !== 'other') return woundTypeLabels[woundType];
  return kind === 'organism' && organism ? strainName(organism, flag.resistance) : flagKindLabels[kind];
}

export function standingFlags(flags: readonly Flag[]): Flag[] {
  return flags.filter(({ active, endDate }) => active && endDate === null);
}

type Identity = Pick<Flag, 'kind' | 'organism' | 'resistance' | 'woundType' | 'site'>;

// Two wounds of one type are two facts, unless they are in one place.
const identityOf = (flag: Identity): string =>
  fold([flag.kind, flagLabel(flag), flag.kind === 'wound' ? (flag.site ?? '') : ''].join('/'));

export function standingTwin(flag: Identity, flags: readonly Flag[]): Flag | undefined {
  return standingFlags(flags).find((each) => identityOf(each) === identityOf(flag));
}

const isSameFact = (a: Flag, b: Flag): boolean =>
  a.active &&
  b.active &&
  identityOf(a) === identityOf(b) &&
  a.startDate <= (b.endDate ?? '9') &&
  b.startDate <= (a.endDate ?? '9');

/** The first to give a detail keeps it, and every swab is kept once. */
function joinDetails(flags: readonly Flag[]): Partial<Flag> {
  const given = FLAG_DETAILS.flatMap((field) => {
    const giver = flags.find((flag) => (flag[field] ?? null) !== null);
    return giver ? [[field, giver[field]] as const] : [];
  });
  const swabs = new Map(flags.flatMap((flag) => flag.swabs ?? []).map((swab) => [JSON.stringify(swab), swab]));
  return { ...Object.fromEntries(given), ...(swabs.size > 0 && { swabs: [...swabs.values()] }) };
}

/** The flags of two records of one person. Those that say the same thing of overlapping days become one. */
export function joinFlags(kept: readonly Flag[], others: readonly Flag[]): Flag[] {
  return others.reduce(
    (flags, other) => {
      const [first, ...rest] = flags.filter((flag) => isSameFact(flag, other));
      if (!first) return [...flags, other];
      const all = [first, ...rest, other];
      const ends = all.flatMap(({ endDate }) => endDate ?? []).toSorted();
      const joined = {
        ...first,
        ...joinDetails(all),
        startDate: all.map(({ startDate }) => startDate).toSorted()[0] ?? first.startDate,
        endDate: ends.length < all.length ? null : (ends.at(-1) ?? null),
        joinedIds: all.flatMap(({ id, joinedIds = [] }) => [id, ...joinedIds]).filter((id) => id !== first.id),
      };
      return flags.filter((flag) => !rest.includes(flag)).map((flag) => (flag === first ? joined : flag));
    },
    [...kept],
  );
}

/** Both the first day and the last count. */
export function hadCatheterOn(flags: readonly Flag[], date: string): boolean {
  return flags.some(
    ({ active, kind, startDate, endDate }) =>
      active && kind === 'catheter' && startDate <= date && date <= (endDate ?? date),
  );
}
