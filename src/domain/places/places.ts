import { listId, optionalText, requiredText } from '../core/fields';
import { defineRecord } from '../core/record';
import { appRights } from '../core/rights';
import { byId, type Reader } from '../core/store';
import { named } from '../lists/pick-lists';
import { isTimeZone } from '../time/wall-time';
import { z } from 'zod';

export const FACILITY_TYPES = ['LTC', 'RET'] as const;

/** A unit with this code holds records that have no real unit, and is offered nowhere. */
export const PLACEHOLDER_UNIT = 'PLACE_HOLDER';

/** An archived place is no longer offered, but old records keep it. */
export const placeSchema = named.extend({ archived: z.boolean().optional() });

export const facilitySchema = placeSchema.extend({
  type: z.enum(FACILITY_TYPES),
  timeZone: z.string().max(250).refine(isTimeZone, 'Use a time zone such as America/Toronto'),
  /** Where it sits in the organisation's two-level tree, such as a region and a district. */
  category: requiredText(250).nullable().default(null),
  subCategory: requiredText(250).nullable().default(null),
  phone: optionalText(100).optional().describe('For the transfer sheet'),
});

export const facilityRecord = defineRecord({
  kind: 'facility',
  label: 'Facility',
  schema: facilitySchema,
  right: appRights.use,
  reference: true,
  facilities: (facility) => [facility.id],
});

export const unitSchema = placeSchema.extend({
  facilityId: listId,
  code: requiredText(50),
  monthlyQuota: z
    .int()
    .min(0)
    .max(100_000)
    .nullish()
    .describe('Hand hygiene observations. Without it, they follow from its beds'),
  rooms: z.array(placeSchema.extend({ beds: z.array(placeSchema) })),
});

export const unitRecord = defineRecord({
  kind: 'unit',
  label: 'Unit',
  schema: unitSchema,
  right: appRights.use,
  reference: true,
  facilities: (unit) => [unit.facilityId],
});

export type Facility = z.infer<typeof facilitySchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Room = Unit['rooms'][number];

/** Archived ones too, because a filter must still reach their records. */
export function realUnits(units: readonly Unit[], facilityId: number | null): Unit[] {
  return units.filter((unit) => unit.facilityId === facilityId && unit.code !== PLACEHOLDER_UNIT);
}

export interface Bed {
  id: number;
  displayText: string;
  room: string;
  /** Room and bed together, such as "104-A". */
  label: string;
  /** Itself, or with its room. */
  archived: boolean;
}

export function bedsOf(unit: Unit): Bed[] {
  return unit.rooms.flatMap((room) =>
    room.beds.map((bed) => ({
      ...bed,
      room: room.displayText,
      label: `${room.displayText}-${bed.displayText}`,
      archived: Boolean(bed.archived || room.archived),
    })),
  );
}

export interface Place {
  facilityId: number;
  unitId: number | null;
  bedId: number | null;
}

export const PLACE_FIELDS = ['facilityId', 'unitId', 'bedId'] as const;

/** Looks up names for many rows at once. */
export class Places {
  private readonly facilitiesById: Map<number, Facility>;
  private readonly unitsById: Map<number, Unit>;
  /** Made when first needed, because most commands want only a time zone. */
  private bedsById: Map<number, Bed> | undefined;

  constructor({ facilities, units }: { facilities: readonly Facility[]; units: readonly Unit[] }) {
    this.facilitiesById = byId(facilities);
    this.unitsById = byId(units);
  }

  facilityName(id: number): string {
    return this.facilitiesById.get(id)?.displayText ?? '';
  }

  timeZone(facilityId: number): string {
    return this.facilitiesById.get(facilityId)?.timeZone ?? 'UTC';
  }

  unitName(id: number | null): string | null {
    return (id !== null && this.unitsById.get(id)?.displayText) || null;
  }

  /** Two homes may both have a "First Floor", so a unit's name alone is used only when it is unique. */
  distinctUnitName(id: number): string {
    const unit = this.unitsById.get(id);
    if (!unit) return '';
    const shared = [...this.unitsById.values()].some(
      (other) => other !== unit && other.displayText === unit.displayText,
    );
    return shared ? `${unit.displayText} (${this.facilityName(unit.facilityId)})` : unit.displayText;
  }

  bed(id: number | null): Bed | undefined {
    if (id === null) return undefined;
    this.bedsById ??= byId([...this.unitsById.values()].flatMap(bedsOf));
    return this.bedsById.get(id);
  }

  /** Such as "Cedar 104-A"; null for someone with neither unit nor bed. */
  location({ unitId, bedId }: Place): string | null {
    return [this.unitName(unitId), this.bed(bedId)?.label].filter(Boolean).join(' ') || null;
  }
}

export async function readPlaces(store: Reader): Promise<Places> {
  return new Places({ facilities: await store.all(facilityRecord), units: await store.all(unitRecord) });
}
