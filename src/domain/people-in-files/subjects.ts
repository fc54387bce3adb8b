import { derivedId } from '../core/fields';
import type { Reader } from '../core/store';
import { Cells, codeReader } from '../imports/cells';
import type { Ledger, Saved } from '../imports/corrections/ledger';
import { contradict } from '../imports/corrections/likeness';
import type { Review } from '../imports/corrections/review';
import type { Draft, ImportContext } from '../imports/kind';
import { matchFacility } from '../imports/match-facility';
import { shownRow, type ShownRow } from '../imports/report';
import { createPerson } from '../people/create-person';
import { fullName, personRecord, type Person } from '../people/person';
import { fitsPatientId } from '../people/person-rules';
import type { Remark, Row } from '../spreadsheets/row';
import { subjectColumns } from './columns';
import { Directory, disagreements, type Named } from './directory';
import { describePerson } from './identity';
import { readGender } from './read-codes';
import { readName } from './read-name';
import { wholeId } from './read-resident';

type SubjectField = keyof typeof subjectColumns;

const readPersonType = codeReader({
  Client: ['resident', 'client', 'patient', 'r'],
  Staff: ['staff', 'employee', 's'],
});

/** What a kind makes of the rest of a row. */
interface Reading {
  shown: Parameters<typeof shownRow>[0];
  skip?: string | false;
  save(personId: string, ledger: Ledger, review: Review): Promise<Saved>;
}

/** Only a roster corrects a person. A list of their records just names them. */
function notTheirs(named: Named, { values }: Row<SubjectField>, person: Person): Remark[] {
  const sex = readGender(values.gender);
  const differs = {
    firstName: disagreements({ firstName: named.firstName }, person) > 0 && named.firstName,
    gender: sex !== 'UNKNOWN' && contradict(sex, person.gender) && values.gender,
  };
  return Object.entries(differs).flatMap(([field, said]) =>
    said ? { field, message: `"${said}" is not what ${fullName(person)}'s own record says, and was left out.` } : [],
  );
}

/** Finds each row's person, and never guesses. */
class Subjects<Field extends string> {
  private readonly firstLines = new Map<string, number>();

  constructor(
    private readonly context: ImportContext,
    private readonly directory: Directory,
    private readonly listName: string | undefined,
    private readonly readRest: (cells: Cells<Field>) => Reading,
  ) {}

  draft(row: Row<Field | SubjectField>): Draft {
    const cells = new Cells(row, this.context);
    const reading = this.readRest(cells);
    const { named, shown } = this.read(row, cells);
    const { holders, fitting } = this.directory.find(named);
    const facilityId = row.values.facility
      ? matchFacility(this.context.reference.facilities, row.values.facility)?.id
      : this.context.facilityId;
    const [person] = fitting;
    const mayCreate = this.context.createPeople && (holders.length === 0 || (!named.id && !person));
    const personId = person?.id ?? derivedId(JSON.stringify(named), 'imported person');
    const why = (): Remark => {
      const [field, who] = named.id ? ['patientId', `the ID "${named.id}"`] : ['name', 'this name'];
      if (!named.id && !named.lastName) return { field, message: 'The row has neither an ID nor a name.' };
      if (fitting.length > 1) return { field, message: `More than one person has ${who}.` };
      if (holders[0]) return { field, message: `Someone else has ${who}: ${describePerson(holders[0])}.` };
      if (mayCreate) return { field: 'facility', message: 'A new person needs a facility.', option: 'facility' };
      return { field, message: `Nobody here has ${who}.`, option: 'createPeople' };
    };
    const isKnown = fitting.length === 1 || (mayCreate && facilityId && Boolean(named.id ?? named.lastName));

    const whole = JSON.stringify([personId, reading.shown]);
    const repeated = isKnown ? this.firstLines.get(whole) : undefined;
    if (!repeated) this.firstLines.set(whole, row.line);
    return {
      shown: shownRow({ ...shown, ...reading.shown, facId: person?.facilityId ?? facilityId }),
      problems: [...cells.problems, ...(isKnown ? [] : [why()])],
      notes: cells.notes,
      skip: reading.skip || (repeated ? `It repeats line ${repeated}.` : undefined),
      personId,
      save: async (ledger, review) => {
        if (!person && !(await ledger.store.get(personRecord, personId)))
          await this.create({ ...named, personId, facilityId: facilityId ?? 0 }, row, ledger);
        if (person) for (const remark of notTheirs(named, row, person)) review.leaveOut(remark);
        return reading.save(personId, ledger, review);
      },
    };
  }

  private read({ values }: Row<SubjectField>, cells: Cells<string>): { named: Named; shown: Partial<ShownRow> } {
    // A column called "Patient" holds names in one file and ids in another.
    const nameIsId = !values.patientId && /^[^\s,]*\d[^\s,]*$/.test(values.name ?? '');
    const id = wholeId(nameIsId ? values.name : values.patientId);
    const { firstName: first, lastName: last } = readName(nameIsId ? {} : values, this.context.fields);
    const personType = cells.read('clientType', readPersonType, 'Resident or Staff');
    const named = { id, firstName: first, lastName: last, dateOfBirth: values.dateOfBirth, personType };
    const { id: _, personType: clientType, ...details } = named;
    return {
      named: this.listName && id ? { ...named, id: `${this.listName}/${id}` } : named,
      shown: { patientId: id, ...details, gender: readGender(values.gender), clientType },
    };
  }

  /** They are added as having left, so that a line list changes neither the census nor any denominator. */
  private async create(
    { id, personId, personType = 'Client', ...named }: Named & { personId: string; facilityId: number },
    { values }: Row<SubjectField>,
    ledger: Ledger,
  ): Promise<void> {
    const knownAs = id ?? personId;
    const isNumber =
      personType === 'Client' && !this.listName && id && fitsPatientId(id, this.context.reference.settings);
    await ledger.perform(createPerson, {
      ...named,
      id: personId,
      personType,
      firstName: named.firstName ?? 'Unnamed',
      lastName: named.lastName ?? knownAs,
      externalId: knownAs,
      patientId: isNumber ? id : undefined,
      staffId: personType === 'Staff' ? knownAs : undefined,
      gender: readGender(values.gender),
      status: 'D',
    });
  }
}

/**
 * Starts the import of records about people. `read` makes what it can of the rest of each row. A list with no names
 * numbers its own people, and `listName` keeps them apart from residents with those numbers.
 */
export async function draftingAboutPeople<Field extends string>(
  { context, store, listName }: { context: ImportContext; store: Reader; listName?: string },
  read: (cells: Cells<Field>) => Reading,
): Promise<Subjects<Field>> {
  const isNameless = context.createPeople && !context.fields.has('name') && !context.fields.has('lastName');
  const directory = new Directory(await store.all(personRecord));
  return new Subjects(context, directory, isNameless ? listName : undefined, read);
}
