import { invalid } from '../core/problem';
import type { Reader } from '../core/store';
import type { Ledger, Saved } from '../imports/corrections/ledger';
import type { Review } from '../imports/corrections/review';
import { FirstLines } from '../imports/first-lines';
import type { BedMove, Draft, ImportContext, ImportKind } from '../imports/kind';
import { placeMatcher, type PlaceMatcher } from '../imports/match-place';
import { readPlace } from '../imports/read-place';
import { shownRow, type ShownRow } from '../imports/report';
import { createPerson } from '../people/create-person';
import { personRecord, type Person } from '../people/person';
import { providerRecord } from '../people/providers';
import { residentColumns, type ResidentField, type ResidentValues } from '../people-in-files/columns';
import { findResident, ID_FIELDS, lostZerosGuard, MERGED } from '../people-in-files/identity';
import { Namesakes } from '../people-in-files/namesakes';
import { readResident, type Resident } from '../people-in-files/read-resident';
import { Places } from '../places/places';
import type { Remark, Row } from '../spreadsheets/row';
import { correctResident, followFeed } from './import-corrections';
import { changedStayDate, saveDischarge, stayDatesIn, type StayDates } from './import-stay-dates';
import { stayRecord } from './stay';
import { deleteStay, unassignBed } from './stay-commands';

function shownResident({ facilityId: facId, unitId, bedId, ...person }: Resident, values: ResidentValues): ShownRow {
  const { facility, unit, room, bed, admissionDate, dischargeDate } = values;
  const status = person.status ?? (values.status ? undefined : 'C');
  return shownRow({ ...person, status, admissionDate, dischargeDate, facId, unitId, bedId, facility, unit, room, bed });
}

/** A feed saves its residents through this too. It gives no review, so nothing is asked. */
interface ResidentDraft extends Draft {
  save(ledger: Ledger, review?: Review): Promise<Saved>;
}

async function admit(resident: Resident, dates: StayDates, ledger: Ledger, review?: Review): Promise<Saved> {
  const { facilityId = 0, firstName = '', lastName = '' } = resident;
  const { admissionDate, dischargeDate } = dates;
  const writes = await ledger.perform(createPerson, { ...resident, facilityId, firstName, lastName, admissionDate });
  // Someone whose first stay is their death has nothing to be discharged from.
  if (review && dischargeDate && (admissionDate ?? !resident.dateOfDeath))
    await saveDischarge(String(writes[0]?.after.id), dischargeDate, resident, ledger, review);
  return { outcome: 'created', notes: [] };
}

function stepAside({ id }: { id: string }): BedMove['stepAside'] {
  return async (ledger) => {
    const writes = await ledger.perform(unassignBed, { id });
    const aside = writes.find(({ type, before }) => type.kind === stayRecord.kind && !before);
    return () => ledger.perform(deleteStay, { id: String(aside?.after.id) });
  };
}

/** One import of residents. It remembers what earlier rows said, so that nobody is in the file twice. */
class ResidentDrafter {
  private readonly firstLines = new FirstLines();
  private readonly places: Places;
  private readonly matchPlace: PlaceMatcher;
  private readonly refuseLostZeros: (resident: Resident) => void;
  private readonly namesakes: Namesakes;
  private nameOrderLine: number | undefined;

  constructor(
    private readonly context: ImportContext,
    people: readonly Person[],
  ) {
    this.places = context.reference.places;
    this.matchPlace = placeMatcher(context.reference.units);
    this.refuseLostZeros = lostZerosGuard(people);
    this.namesakes = new Namesakes(people, 'Client');
  }

  draft({ line, values }: Row<ResidentField>): ResidentDraft {
    const who = readResident(values, this.context);
    const where = readPlace(values, (who.resident.status ?? 'C') !== 'C', this.context, this.matchPlace);
    const resident = { ...who.resident, ...where.place };
    const draft: ResidentDraft = {
      shown: shownResident(resident, values),
      problems: [...who.problems, ...this.repeatedId(resident, line, values), ...(where.problems ?? [])],
      notes: [...who.notes, ...(where.notes ?? [])],
      save: async (ledger, review) => {
        const person = await this.find(resident, ledger, review);
        const [from, to] = [person?.bedId, resident.bedId];
        if (person && from && to && from !== to) draft.move = { from, to, stepAside: stepAside(person) };
        const saved = await (person
          ? this.correct(person, resident, { line, values }, ledger, review)
          : admit(resident, stayDatesIn(values, resident), ledger, review));
        if (who.nameOrderAssumed) saved.notes.push(...this.nameOrderNote(resident, line));
        return saved;
      },
    };
    return draft;
  }

  private async find(resident: Resident, { store }: Ledger, review?: Review): Promise<Person | undefined> {
    const { externalId, patientId } = resident;
    const person = await findResident(resident, store);
    if (person) {
      review?.repeats(person.id);
      return person;
    }
    if (!review || !this.namesakes.withLostZeros(resident, externalId)) this.refuseLostZeros(resident);
    const namesake = review && this.namesakes.match(resident, { externalId, patientId }, review);
    return namesake && store.get(personRecord, namesake.id);
  }

  private async correct(
    person: Person,
    resident: Resident,
    { line, values }: Pick<Row<ResidentField>, 'line' | 'values'>,
    ledger: Ledger,
    review?: Review,
  ): Promise<Saved> {
    if (person.mergedInto) return { outcome: review ? 'skipped' : 'unchanged', notes: [MERGED] };
    const earlier = this.firstLines.before(line, 'person', person.id);
    if (earlier) throw invalid({ externalId: `This is the same person as on line ${earlier}, under their other ID.` });
    if (resident.facilityId !== person.facilityId) {
      const where = this.places.facilityName(person.facilityId);
      throw invalid({ facility: `This person is at ${where}, and an import moves nobody between facilities.` });
    }
    if (!review) return followFeed(person, resident, this.places, ledger);
    return correctResident(person, { resident, ...stayDatesIn(values, resident) }, this.places, ledger, review);
  }

  private repeatedId(resident: Resident, line: number, values: Row<ResidentField>['values']): Remark[] {
    return ID_FIELDS.flatMap((field) => {
      const id = resident[field];
      const earlier = id && this.firstLines.before(line, field, id);
      // A file's only ID serves as both, so name the column that it came from.
      const named = values[field] === undefined ? ID_FIELDS.find((each) => each !== field) : field;
      return earlier ? [{ field: named, message: `The ID "${id}" is also on line ${earlier}.` }] : [];
    }).slice(0, 1);
  }

  private nameOrderNote({ lastName }: Resident, line: number): Remark[] {
    if ((this.nameOrderLine ??= line) !== line) return [];
    const rule = 'In names with no comma the last word was taken as the last name';
    return [{ field: 'name', message: `${rule}, such as "${lastName}". Write "Last, First" to be exact.` }];
  }
}

export const importKind: Omit<ImportKind<ResidentField>, 'start'> & {
  start(context: ImportContext, store: Reader, rows: readonly Row[]): Promise<ResidentDrafter>;
} = {
  fields: residentColumns,
  needs: [
    ['externalId', 'patientId'],
    ['firstName', 'name'],
    ['lastName', 'name'],
  ],
  saves: { record: personRecord },
  reads: { shared: [personRecord, providerRecord, stayRecord] },
  changes: { elsewhere: changedStayDate },
  start: async (context, store) => new ResidentDrafter(context, await store.all(personRecord)),
};
