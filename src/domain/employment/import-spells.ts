import { renameErrors } from '../core/problem';
import type { Write } from '../core/staged-store';
import type { Ledger } from '../imports/corrections/ledger';
import type { Difference, Review } from '../imports/corrections/review';
import type { StaffCategory } from '../people/person';
import { employmentRecord, isOpen, readEmployment, sameUnits, type Employment } from './employment';
import { correctEmployment, recordEmployment } from './employment-commands';

/** What a row says of someone's work at one facility. */
export interface WorkRow {
  line: number;
  facilityId: number;
  hireDate?: string;
  endDate?: string;
  unitIds?: number[];
  category?: StaffCategory;
}

interface Placed {
  changed: boolean;
  /** The row also says how things stand today, which is a change to the person. */
  isCurrent: boolean;
}

const asInFile = renameErrors((field) => ({ startDate: 'hireDate', unitIds: 'unit' })[field] ?? field);

const isExactly = (spell: Employment, row: WorkRow): boolean =>
  spell.startDate === (row.hireDate ?? null) &&
  spell.endDate === (row.endDate ?? null) &&
  sameUnits(spell.unitIds, row.unitIds ?? spell.unitIds) &&
  spell.category === (row.category ?? spell.category);

const overlaps = ({ startDate, endDate }: Employment, row: WorkRow): boolean =>
  (startDate ?? '') <= (row.endDate ?? '9') && (endDate ?? '9') >= (row.hireDate ?? '');

/** A date that nobody gave is a blank to fill in. */
const asGiven = (spell: Employment, wanted: Partial<Employment>): Employment => ({
  ...spell,
  ...(spell.startAssumed && spell.startDate !== wanted.startDate && { startDate: null }),
  ...(spell.endAssumed && spell.endDate !== wanted.endDate && { endDate: null }),
});

/**
 * Pairs one file's rows with spells. A payroll file has one row from hire to leaving, which may span several spells on
 * different units: it gives the first its start and the last its end, and leaves what lies between.
 */
export class WorkRows {
  private readonly lineOf = new Map<string, number>();
  private readonly added = new Set<string>();

  /** For someone whom this row has added. */
  async madeBy(row: WorkRow, personId: string, { store }: Ledger): Promise<void> {
    this.added.add(personId);
    for (const { id } of await readEmployment(store, personId)) this.lineOf.set(id, row.line);
  }

  async place(row: WorkRow, personId: string, isActive: boolean, ledger: Ledger, review: Review): Promise<Placed> {
    const { line, facilityId, hireDate, endDate, unitIds, category } = row;
    const free = (await readEmployment(ledger.store, personId)).filter(
      (spell) => spell.facilityId === facilityId && (this.lineOf.get(spell.id) ?? line) === line,
    );
    const exact = free.find((spell) => isExactly(spell, row));
    if (exact) {
      this.lineOf.set(exact.id, line);
      return { changed: false, isCurrent: !isActive && isOpen(exact) };
    }
    // With no date, a facility that is new to someone who was here already is theirs from today.
    if (!hireDate && !endDate && !(isActive && this.added.has(personId))) return { changed: false, isCurrent: true };

    const spanned = free.filter((spell) => overlaps(spell, row));
    const [first, last] = [spanned[0], spanned.findLast(isOpen) ?? spanned.at(-1)];
    if (first && last) return this.correct(row, first, last, ledger, review);
    const input = { personId, facilityId, startDate: hireDate, endDate, unitIds, category };
    const [made] = await ledger.perform(recordEmployment, input).catch(asInFile);
    this.lineOf.set(String(made?.after.id), line);
    return { changed: true, isCurrent: !isActive && !endDate };
  }

  private async correct(
    row: WorkRow,
    first: Employment,
    last: Employment,
    ledger: Ledger,
    review: Review,
  ): Promise<Placed> {
    const { line, hireDate, endDate, unitIds, category } = row;
    for (const { id } of [first, last]) this.lineOf.set(id, line);
    const start = { startDate: hireDate };
    // Blanks are filled in. Other units or another category for someone who still works here count from today.
    const isOver = Boolean(endDate) || !isOpen(last);
    const end = {
      ...(endDate && endDate !== last.endDate && { endDate }),
      ...(unitIds && (isOver || last.unitIds.length === 0) && !sameUnits(unitIds, last.unitIds) && { unitIds }),
      ...(category && (isOver || !last.category) && category !== last.category && { category }),
    };
    const edits: [Employment, Partial<Employment>][] =
      first === last
        ? [[first, { ...start, ...end }]]
        : [
            [first, start],
            [last, end],
          ];
    let changed = false;
    for (const [spell, wanted] of edits) {
      const changes = await review.allowed(employmentRecord, asGiven(spell, wanted), wanted, { startDate: 'hireDate' });
      if (Object.keys(changes).length === 0) continue;
      await ledger.perform(correctEmployment, { ...changes, id: spell.id }).catch(asInFile);
      changed = true;
    }
    return { changed, isCurrent: !endDate };
  }
}

export function changedWorkDates({ type, before, after }: Write): Difference[] {
  return Object.entries(type.kind === employmentRecord.kind ? { hireDate: 'startDate', endDate: 'endDate' } : {})
    .map(([field, stored]) => ({
      field,
      before: (Reflect.get(before ?? {}, stored) as unknown) ?? null,
      after: Reflect.get(after, stored) as unknown,
    }))
    .filter((each) => each.before !== each.after);
}
