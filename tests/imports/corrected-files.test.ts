import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importKinds } from '../../src/domain/all-import-kinds';
import { recordTypes } from '../../src/domain/catalogue';
import { readEntries } from '../../src/domain/lists/storage';
import { headCommit } from '../../src/server/commits/feed';
import { SqlStore } from '../../src/server/database/sql-store';
import { importFile } from '../../src/server/imports/import-file';
import { openDatabase } from '../../src/server/upgrades/open-database';
import { setUpClinic, users } from '../support/clinic';

const oneOf = fc.constantFrom;
const who = oneOf('1', '2');
const start = oneOf('2026-02-03', '2026-02-04', '2026-02-12', '2026-03-02');
const end = oneOf('', '2026-02-10', '2026-03-05');
const [SITES, UNITS, BEDS] = [
  { GI: 1, UTI: 3 },
  { East: 1, West: 2 },
  { '101-A': 1, '101-B': 2, '102-A': 3 },
];
const blank = (stored) => stored ?? '';

/** For each kind: its columns, and how a stored record reads as a row. `of` gives a person's other records. */
const kinds = {
  residents: {
    record: 'person',
    columns: {
      patientId: oneOf('3', '4', '5'),
      name: oneOf('Di Old'),
      city: oneOf('', 'Ayr', 'Ely'),
      bed: oneOf('', ...Object.keys(BEDS)),
      admissionDate: start,
    },
    asRows: (person, of) =>
      of('stay')
        .filter(({ kind }) => kind === 'admit')
        .map(({ date }) => ({ ...person, name: 'Di Old', bed: nameIn(BEDS, person.bedId), admissionDate: date })),
    oneRowFor: 'patientId',
  },
  staff: {
    record: 'person',
    columns: {
      staffId: oneOf('S1', 'S2'),
      name: oneOf('Sam Stone'),
      employeeType: oneOf('', 'Dietary'),
      unit: oneOf('', 'East', 'West'),
      hireDate: start,
      endDate: end,
    },
    asRows: (person, of) =>
      of('employment').flatMap((first) =>
        of('employment').map((last) => ({
          ...person,
          name: 'Sam Stone',
          hireDate: first.startDate,
          endDate: last.endDate,
          unit: nameIn(UNITS, last.unitIds[0]),
        })),
      ),
    oneRowFor: 'staffId',
  },
  cases: {
    record: 'case',
    columns: {
      patientId: who,
      onsetDate: start,
      site: oneOf('GI', 'UTI'),
      symptoms: oneOf('', 'Hiccups', 'Yawns'),
      organism: oneOf('', 'Norovirus', 'Rotavirus'),
      resolutionDate: end,
    },
    asRows: (each) => [
      {
        ...each,
        site: nameIn(SITES, each.siteId),
        symptoms: each.otherSymptoms.join(),
        organism: each.primaryOrganism,
      },
    ],
  },
  labs: {
    record: 'lab',
    columns: {
      patientId: who,
      labId: oneOf('', 'L1', 'L2'),
      collectionDate: start,
      result: oneOf('Positive', 'Negative', 'Pending'),
      organism: oneOf('Escherichia coli', 'Proteus mirabilis'),
      notes: oneOf('', 'a', 'b'),
    },
    asRows: (each) => [each],
    // Only a find names an organism. A Pending row would rightly be replaced by its answer in the same file.
    tidy: (row, _, rows) => {
      const isAlone = rows.filter((each) => each.collectionDate === row.collectionDate).length === 1;
      const result = row.result === 'Pending' && !isAlone ? 'Positive' : row.result;
      return { ...row, result, organism: result === 'Positive' ? row.organism : '' };
    },
  },
  treatments: {
    record: 'treatment',
    columns: {
      patientId: who,
      medication: oneOf('Amoxicillin', 'Cephalexin'),
      startDate: start,
      endDate: end,
      dosage: oneOf('', '1 g', '2 g'),
    },
    asRows: (each, _, drugs) => [{ ...each, medication: drugs.get(each.medicationId) }],
  },
  immunizations: {
    record: 'immunization',
    columns: {
      patientId: who,
      description: oneOf('Influenza', 'RSV'),
      date: start,
      declined: oneOf('true', 'false'),
      note: oneOf('', 'a', 'b'),
    },
    asRows: (each) => [each],
  },
  observations: {
    record: 'observation',
    columns: {
      date: oneOf('2026-02-03', '2026-02-04'),
      time: oneOf('09:00'),
      unit: oneOf('East', 'West'),
      moment: oneOf('1', '2'),
      action: oneOf('Rub', 'Missed'),
      comments: oneOf('', 'a', 'b'),
    },
    asRows: (each) => [
      { ...each, time: '09:00', unit: nameIn(UNITS, each.unitId), moment: each.momentId, action: each.outcome.outcome },
    ],
  },
  outbreaks: {
    record: 'outbreak',
    columns: {
      caseNumber: oneOf('', 'PH-1', 'PH-2'),
      unit: oneOf('East', 'West'),
      site: oneOf('GI', 'UTI'),
      declaredDate: start,
      resolvedDate: end,
    },
    asRows: (each) => [{ ...each, site: nameIn(SITES, each.siteId), unit: nameIn(UNITS, each.unitIds[0]) }],
  },
};

function nameIn(ids, id) {
  return Object.keys(ids).find((name) => ids[name] === id);
}

/** A file, and another version of it in which some cells are changed and rows are dropped or added. */
function versions({ columns, oneRowFor, tidy = (row) => row }) {
  const row = fc.record(columns);
  const changes = fc.dictionary(fc.constantFrom(...Object.keys(columns)), row, { maxKeys: 2 });
  const distinct = (rows) =>
    rows
      .map(tidy)
      .filter((each, at) => !oneRowFor || rows.findIndex((first) => first[oneRowFor] === each[oneRowFor]) === at);
  return fc
    .tuple(fc.array(fc.tuple(row, fc.option(changes)), { minLength: 1, maxLength: 4 }), fc.array(row, { maxLength: 2 }))
    .map(([pairs, added]) => {
      const corrected = pairs.flatMap(([was, changed]) =>
        changed
          ? { ...was, ...Object.fromEntries(Object.entries(changed).map(([field, from]) => [field, from[field]])) }
          : [],
      );
      return [
        distinct(pairs.map(([was]) => was)),
        distinct([...added, ...corrected, ...(corrected.length > 0 ? [] : [pairs[0][0]])]),
      ];
    });
}

const csv = (rows) =>
  [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))].map((cells) => cells.join()).join('\n');

async function storedRows(kind, sql) {
  const all = async (name) =>
    (await new SqlStore(sql).all(recordTypes.get(name))).filter(({ active }) => active !== false);
  const others = { stay: await all('stay'), employment: await all('employment') };
  const ids = new Map((await all('person')).map(({ id, patientId }) => [id, patientId]));
  const drugs = new Map(
    (await readEntries(new SqlStore(sql), 'medications')).map(({ id, displayText }) => [id, displayText]),
  );
  return (await all(kind.record)).flatMap((record) =>
    kind
      .asRows(record, (name) => others[name].filter(({ personId }) => personId === record.id), drugs)
      .map((row) => ({ patientId: ids.get(record.personId), ...row })),
  );
}

const answers = oneOf({}, { sameRecord: 'all', takeFile: 'all' }, { newRecord: 'all', takeFile: 'all' });

test.each(Object.entries(kinds))(
  'every row of a corrected file of %s is stored or reported, and importing it again changes nothing',
  async (name, kind) => {
    const holds = async ([first, second], answered, isTyped) => {
      const database = await openDatabase(':memory:');
      await setUpClinic(database);
      const destination = { database, nature: 'copy', isDemo: false, user: users.admin };
      const load = (what, text, options = {}) =>
        importFile(importKinds.get(what), Buffer.from(text), { facility: '1', ...options }, destination);
      await load('residents', 'MRN,Name,Admitted\n1,Al Low,2025-01-10\n2,Bo High,2025-01-10');
      await load(name, csv(first));
      // Without the log, what is here counts as typed.
      if (isTyped) await database.write((sql) => sql.deleteFrom('import_writes').execute());

      const { outcomes, problems, notes } = await load(name, csv(second), answered);
      const stored = await database.read((sql) => storedRows(kind, sql));
      const isStored = (row) =>
        stored.some((each) =>
          Object.entries(row).every(([field, value]) => !value || value === String(blank(each[field]))),
        );
      const isReported = (at) =>
        ['rejected', 'skipped'].includes(outcomes[at].outcome) && [...problems, ...notes].some(({ row }) => row === at);
      const isRepeated = (row, at) => second.findIndex((each) => csv([each]) === csv([row])) < at;
      expect(second.filter((row, at) => !isStored(row) && !isReported(at) && !isRepeated(row, at))).toEqual([]);

      const head = await database.read(headCommit);
      expect(await load(name, csv(second), answered)).toMatchObject({ created: 0, updated: 0 });
      expect(await database.read(headCommit)).toEqual(head);
      await database.close();
    };
    await fc.assert(fc.asyncProperty(versions(kind), answers, fc.boolean(), holds), {
      seed: 21,
      numRuns: 10,
    });
  },
  60_000,
);
