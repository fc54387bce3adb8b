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

/**
 * Starts the import of records about people. It finds each row's person, and never guesses. `readRest` makes what it
 * can of the rest of the row. A list with no names numbers its own people, and `listName` keeps them apart from
 * residents with those numbers.
 */
export async function draftingAboutPeople<Field extends string>(
  { context, store, listName }: { context: ImportContext; store: Reader; listName?: string },
  readRest: (cells: Cells<Field>) => Reading,
): Promise<{ draft(row: Row<Field | SubjectField>): Draft }> {
  const isNameless = context.createPeople && !context.fields.has('name') && !context.fields.has('lastName');
  const ownList = isNameless ? listName : undefined;
  const directory = new Directory(await store.all(personRecord));
  const firstLines = new Map<string, number>();

  function readSubject(cells: Cells<string>): { named: Named; shown: Partial<ShownRow> } {
    const { values } = cells.row;
    // A column called "Patient" holds names in one file and ids in another.
    const nameIsId = !values.patientId && /^[^\s,]*\d[^\s,]*$/.test(values.name ?? '');
    const id = wholeId(nameIsId ? values.name : values.patientId);
    const { firstName: first, lastName: last } = readName(nameIsId ? {} : values, context.fields);
    const personType = cells.read('clientType', readPersonType, 'Resident or Staff');
    const named = { id, firstName: first, lastName: last, dateOfBirth: values.dateOfBirth, personType };
    const { id: _, personType: clientType, ...details } = named;
    return {
      named: ownList && id ? { ...named, id: `${ownList}/${id}` } : named,
      shown: { patientId: id, ...details, gender: readGender(values.gender), clientType },
    };
  }

  /** They are added as having left, so that a line list changes neither the census nor any denominator. */
  async function create(
    { id, personId, personType = 'Client', ...named }: Named & { personId: string; facilityId: number },
    { values }: Row<SubjectField>,
    ledger: Ledger,
  ): Promise<void> {
    const knownAs = id ?? personId;
    const isNumber = personType === 'Client' && !ownList && id && fitsPatientId(id, context.reference.settings);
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

  function draft(row: Row<Field | SubjectField>): Draft {
    const cells = new Cells(row, context);
    const reading = readRest(cells);
    const { named, shown } = readSubject(cells);
    const { holders, fitting } = directory.find(named);
    const facilityId = row.values.facility
      ? matchFacility(context.reference.facilities, row.values.facility)?.id
      : context.facilityId;
    const [person] = fitting;
    const mayCreate = context.createPeople && (holders.length === 0 || (!named.id && !person));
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
    // A row that is refused or left out can look like a good one, since what it fails on is not shown.
    const isSound = isKnown && cells.problems.length === 0 && !reading.skip;
    const repeated = isSound ? firstLines.get(whole) : undefined;
    if (isSound && !repeated) firstLines.set(whole, row.line);
    return {
      shown: shownRow({ ...shown, ...reading.shown, facId: person?.facilityId ?? facilityId }),
      problems: [...cells.problems, ...(isKnown ? [] : [why()])],
      notes: cells.notes,
      skip: reading.skip || (repeated ? `It repeats line ${repeated}.` : undefined),
      personId,
      save: async (ledger, review) => {
        if (!person && !(await ledger.store.get(personRecord, personId)))
          await create({ ...named, personId, facilityId: facilityId ?? 0 }, row, ledger);
        if (person) for (const remark of notTheirs(named, row, person)) review.leaveOut(remark);
        return reading.save(personId, ledger, review);
      },
    };
  }

  return { draft };
}
