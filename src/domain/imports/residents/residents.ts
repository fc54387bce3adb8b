import { readStays, stayRecord } from '../../census/stay';
import { invalid } from '../../core/problem';
import { Places } from '../../organization/places';
import { createPerson } from '../../people/create-person';
import { personRecord, type Person } from '../../people/person';
import { updatePerson } from '../../people/update-person';
import type { Draft, ImportContext, ImportKind, Ledger, Row, Saved } from '../kind';
import { placeMatcher, type PlaceMatcher } from '../match-place';
import { shownRow, type Remark, type ShownRow } from '../report';
import { changesTo } from './changes';
import { residentFields, type ResidentField, type ResidentValues } from './fields';
import { findResident, ID_FIELDS, lostZerosGuard } from './identity';
import { readPlace } from './read-place';
import { readResident, type Resident } from './read-resident';

function shownResident({ facilityId: facId, unitId, bedId, ...person }: Resident, values: ResidentValues): ShownRow {
  const { facility, unit, room, bed, admissionDate } = values;
  const status = person.status ?? (values.status ? undefined : 'C');
  return shownRow({ ...person, status, admissionDate, facId, unitId, bedId, facility, unit, room, bed });
}

/** One import of residents. It remembers what earlier rows said, so that nobody is in the file twice. */
class ResidentDrafter {
  private readonly firstLines = new Map<string, number>();
  private readonly places: Places;
  private readonly matchPlace: PlaceMatcher;
  private readonly refuseLostZeros: (resident: Resident) => void;
  private nameOrderNoted = false;

  constructor(
    private readonly context: ImportContext,
    people: readonly Person[],
  ) {
    this.places = new Places(context.reference);
    this.matchPlace = placeMatcher(context.reference.units);
    this.refuseLostZeros = lostZerosGuard(people);
  }

  draft({ line, values }: Row<ResidentField>): Draft {
    const who = readResident(values, this.context);
    const where = readPlace(values, (who.resident.status ?? 'C') !== 'C', this.context, this.matchPlace);
    const resident = { ...who.resident, ...where.place };
    return {
      shown: shownResident(resident, values),
      problems: [...who.problems, ...this.repeatedId(resident, line, values), ...(where.problems ?? [])],
      notes: [...who.notes, ...(where.notes ?? [])],
      save: async (ledger) => {
        const saved = await this.save(resident, line, ledger, values.admissionDate);
        if (who.nameOrderAssumed) saved.notes.push(...this.nameOrderNote(resident));
        return saved;
      },
    };
  }

  private async save(resident: Resident, line: number, ledger: Ledger, admissionDate?: string): Promise<Saved> {
    const person = await findResident(resident, ledger.store);
    if (!person) {
      this.refuseLostZeros(resident);
      const { facilityId = 0, firstName = '', lastName = '' } = resident;
      await ledger.perform(createPerson, { ...resident, facilityId, firstName, lastName, admissionDate });
      return { outcome: 'created', notes: [] };
    }

    if (person.mergedInto)
      return { outcome: 'unchanged', notes: [{ message: 'This record has been merged into another.' }] };
    const earlier = this.earlierLine(`person/${person.id}`, line);
    if (earlier) throw invalid({ externalId: `This is the same person as on line ${earlier}, under their other ID.` });
    const { changes, notes } = changesTo(person, resident, this.places, await readStays(ledger.store, person.id));
    if (Object.keys(changes).length === 0) return { outcome: 'unchanged', notes };
    await ledger.perform(updatePerson, { ...changes, id: person.id });
    return { outcome: 'updated', notes };
  }

  private repeatedId(resident: Resident, line: number, values: Row<ResidentField>['values']): Remark[] {
    return ID_FIELDS.flatMap((field) => {
      const id = resident[field];
      const earlier = id && this.earlierLine(`${field}/${id}`, line);
      // A file's only ID serves as both, so name the column that it came from.
      const named = values[field] === undefined ? ID_FIELDS.find((each) => each !== field) : field;
      return earlier ? [{ field: named, message: `The ID "${id}" is also on line ${earlier}.` }] : [];
    }).slice(0, 1);
  }

  private earlierLine(key: string, line: number): number | undefined {
    const first = this.firstLines.get(key) ?? line;
    this.firstLines.set(key, first);
    return first === line ? undefined : first;
  }

  private nameOrderNote({ lastName }: Resident): Remark[] {
    if (this.nameOrderNoted) return [];
    this.nameOrderNoted = true;
    const rule = 'In names with no comma the last word was taken as the last name';
    return [{ field: 'name', message: `${rule}, such as "${lastName}". Write "Last, First" to be exact.` }];
  }
}

export const residents: ImportKind<ResidentField> = {
  right: 'staff.read',
  fields: residentFields,
  needs: [
    ['externalId', 'patientId'],
    ['firstName', 'name'],
    ['lastName', 'name'],
  ],
  saves: { record: personRecord },
  reads: [personRecord, stayRecord],
  start: async (context, store) => new ResidentDrafter(context, await store.all(personRecord)),
};
