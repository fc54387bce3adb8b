import type { Write } from '../../core/staged-store';
import type { Places } from '../../places/places';
import { dateIn } from '../../time/calendar';
import type { DateRange } from '../../time/date-range';
import type { Difference } from '../corrections/review';
import { MOST_CHANGES_SHOWN } from '../import-calls';
import { ownWrites, type ImportKind } from '../kind';
import type { ShownRow } from '../report';
import type { Result } from './save-rows';

export interface ChangedRow {
  line: number;
  shown: ShownRow;
  fields: Difference[];
}

/** A calendar date, or an instant. */
type When = string | number;

/** What an import did, read from its commands' own writes. Its size does not grow with the file. */
export class Effects {
  readonly changed: ChangedRow[] = [];
  /** By facility, because an instant's day depends on the place. */
  private readonly spans = new Map<number, [first: When, last: When]>();

  constructor(private readonly kind: ImportKind) {}

  readonly add = ({ line, shown, outcome }: Result, writes: readonly Write[]): void => {
    if (outcome !== 'created' && outcome !== 'updated') return;
    const { listedBy } = this.kind.saves;
    const own = ownWrites(this.kind, writes);
    const [before, after] = [own[0]?.before, own.at(-1)?.after];
    // A case that only joins an outbreak is not written itself.
    const when = listedBy && (Reflect.get(after ?? shown, listedBy) as When | null | undefined);
    if (when) this.reach(when, Number(shown.facId));
    if (outcome !== 'updated' || this.changed.length === MOST_CHANGES_SHOWN) return;

    const { fields, changes } = this.kind;
    const stored = ['unitId', 'unitIds', 'bedId', 'facilities', ...Object.keys(changes?.names ?? {}), 'facilityId'];
    const edits = [...new Set([...Object.keys(fields), ...stored])]
      .map((field) => ({
        field,
        before: Reflect.get(before ?? {}, field) as unknown,
        after: Reflect.get(after ?? {}, field) as unknown,
      }))
      .filter((each) => JSON.stringify(each.before ?? null) !== JSON.stringify(each.after ?? null));
    const others = writes.flatMap((write) => changes?.elsewhere?.(write) ?? []);
    this.changed.push({ line, shown, fields: [...edits, ...others] });
  };

  /** The days of the records that were added or changed, each by its own facility's clock. */
  dates(places: Places): DateRange | null {
    const days = [...this.spans]
      .flatMap(([id, span]) => span.map((when) => dateIn(when, places.timeZone(id))))
      .toSorted();
    const [from, to] = [days[0], days.at(-1)];
    return from && to ? { from, to } : null;
  }

  private reach(when: When, facilityId: number): void {
    const [first, last] = this.spans.get(facilityId) ?? [when, when];
    this.spans.set(facilityId, [when < first ? when : first, when > last ? when : last]);
  }
}
