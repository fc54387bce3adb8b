import { z } from 'zod';
import type { Case } from '../case-record/case';
import type { Part } from '../case-record/codes/precaution-words';
import type { Precaution } from '../cases/precaution';
import { calendarDate } from '../core/fields';
import { compareText } from '../core/store';
import type { Lists } from '../lists/list';
import { textOf } from '../lists/pick-lists';
import { flagLabel, isDevice, standingFlags, type Flag } from '../people/flags';
import type { Person } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import type { Reference } from '../reference/reference';
import { dateIn, formatDate } from '../time/calendar';
import { callsForBarrier, INDICATED, meetsBarrier, partsOfType } from './enhanced-barrier';

export const groupLabels = {
  precautions: 'On precautions',
  barrier: 'On Enhanced Barrier',
  carriers: 'Carrying an organism',
  devices: 'With a device',
  wounds: 'With a chronic wound',
  indicated: INDICATED,
} as const;

export type RegisterGroup = keyof typeof groupLabels;
export const GROUPS = Object.keys(groupLabels) as [RegisterGroup, ...RegisterGroup[]];

const precautionSchema = z.object({
  id: z.string(),
  displayText: z.string(),
  since: calendarDate,
  caseId: z.string().nullable(),
  why: z.array(z.string()).describe('Its case, or with none, the flags that explain it. Empty if nothing does'),
});

export const registerRowSchema = z.object({
  id: z.string().describe("The person's"),
  person: personRowSchema,
  groups: z.array(z.enum(GROUPS)),
  precautions: z.array(precautionSchema).describe('Those in force now, the oldest first'),
  barrierIndicatedBy: z
    .array(z.string())
    .describe('Under US rules: the flags that call for it, while it is not in place'),
});

export type RegisterRow = z.infer<typeof registerRowSchema>;
export type RegisterLists = Lists<'organisms' | 'precautionTypes'>;

/** What holds of one person now. */
export interface Entry {
  person: Person;
  flags: Flag[];
  precautions: (Precaution & { parts: Part[] })[];
  indicatedBy: Flag[];
  groups: RegisterGroup[];
}

export const isOrganism = ({ kind }: Flag): boolean => kind === 'organism';
export const isWound = ({ kind }: Flag): boolean => kind === 'wound';

export function entryOf(
  person: Person,
  inForce: readonly Precaution[],
  { settings }: Reference,
  { organisms, precautionTypes }: RegisterLists,
): Entry {
  const flags = standingFlags(person.flags);
  const precautions = inForce
    .toSorted((a, b) => compareText(a.startDate, b.startDate) || compareText(a.id, b.id))
    .map((precaution) => ({ ...precaution, parts: partsOfType(precaution.precautionId, precautionTypes) }));
  const mayLack =
    settings.region === 'US' && person.personType === 'Client' && !precautions.some(({ parts }) => meetsBarrier(parts));
  const indicatedBy = mayLack ? flags.filter((flag) => callsForBarrier(flag, settings, organisms)) : [];
  const isIn: Record<RegisterGroup, boolean> = {
    precautions: precautions.some(({ parts }) => !parts.includes('barrier')),
    barrier: precautions.some(({ parts }) => parts.includes('barrier')),
    carriers: flags.some(isOrganism),
    devices: flags.some(isDevice),
    wounds: flags.some(isWound),
    indicated: indicatedBy.length > 0,
  };
  return { person, flags, precautions, indicatedBy, groups: GROUPS.filter((group) => isIn[group]) };
}

/** A carried organism spreads by touch, so it explains no mask. A catheter explains no isolation. */
function flagsExplaining(parts: readonly Part[], flags: Flag[]): Flag[] {
  if (parts.includes('barrier')) return flags;
  return parts.length === 0 || parts.includes('contact') ? flags.filter(isOrganism) : [];
}

function describeCase(infection: Case, { sites, settings: { dateFormat } }: Reference): string {
  const { siteId, primaryOrganism, infectionType, resolutionDate } = infection;
  const cause = primaryOrganism ?? infectionType;
  const ended = resolutionDate ? ` that ended ${formatDate(resolutionDate, dateFormat)}` : '';
  return `${textOf(sites, siteId)} case${cause ? ` (${cause})` : ''}${ended}`;
}

export function registerRow(entry: Entry, cases: ReadonlyMap<string, Case>, reference: Reference): RegisterRow {
  const { person, flags, groups } = entry;
  const { places, precautionTypes } = reference;
  return {
    id: person.id,
    person: personRow(person, places),
    groups,
    precautions: entry.precautions.map(({ id, precautionId, startDate, caseId, parts }) => {
      const infection = cases.get(caseId ?? '');
      return {
        id,
        displayText: textOf(precautionTypes, precautionId),
        since: dateIn(startDate, places.timeZone(person.facilityId)),
        caseId: infection?.id ?? null,
        why: infection ? [describeCase(infection, reference)] : flagsExplaining(parts, flags).map(flagLabel),
      };
    }),
    barrierIndicatedBy: entry.indicatedBy.map(flagLabel),
  };
}

/** Such as "Since 05-03-2026, for MRSA". */
export function sinceAndWhy({ since, why }: RegisterRow['precautions'][number], dateFormat: string): string {
  return `Since ${formatDate(since, dateFormat)}, ${why.length > 0 ? `for ${why.join(', ')}` : 'with no reason recorded'}`;
}
