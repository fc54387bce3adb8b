import { distinct, standing } from './book';
import { dayAt } from './calendar';
import { dateByKept, keepJobs } from './employment';
import { judgeStarts } from './criteria';
import { giveBack } from './endings';
import { zones } from './homes';
import { choosePrimary } from './primary-organism';
import { giveUpTakenBeds, mergedStays } from './merged-stays';
import { withStays } from './stays';
import { placeOf } from './whereabouts';

const ABOUT_A_PERSON = ['cases', 'labs', 'courses', 'precautions', 'doses'];
const ON_A_CASE = ['labs', 'courses', 'precautions'];

const plannedEnd = (course) => {
  const { end, typedDays } = { ...course, ...course.planned, ...course.ending?.before };
  return `${end} ${typedDays}`;
};

const isSameDose = (a, b) =>
  a.vaccine === b.vaccine && a.date === b.date && a.declined === b.declined && (a.declined || a.product === b.product);

const isSameCourse = (a, b) =>
  ['drug', 'start', 'prophylactic', 'route', 'provider'].every((field) => a[field] === b[field]) &&
  plannedEnd(a) === plannedEnd(b) &&
  !a.follows === !b.follows &&
  (!a.case || !b.case || a.case === b.case) &&
  (!a.timeOut || !b.timeOut || (a.timeOut.decision === b.timeOut.decision && a.timeOut.date === b.timeOut.date));

/** What both sides recorded is kept once. */
function joinRepeats(facts, moved, isSame, join) {
  let own = standing(facts).filter((fact) => !moved.includes(fact));
  for (const theirs of standing(facts).filter((fact) => moved.includes(fact))) {
    const mine = own.find((fact) => isSame(fact, theirs));
    if (!mine) continue;
    own = own.filter((fact) => fact !== mine);
    theirs.deleted = true;
    join?.(mine, theirs);
  }
}

function joinCourses(courses, moved) {
  joinRepeats(courses, moved, isSameCourse, (mine, theirs) => {
    const { end, typedDays, planned, ending } = (theirs.end ?? '9') < (mine.end ?? '9') ? theirs : mine;
    Object.assign(mine, { end, typedDays, planned, ending, timeOut: mine.timeOut ?? theirs.timeOut });
    if (!mine.case) Object.assign(mine, { case: theirs.case, metLoeb: theirs.metLoeb });
    for (const next of courses.filter(({ follows }) => follows === theirs)) next.follows = mine;
  });
}

/** Two nurses who each started Contact precautions started them once. */
function joinPrecautions(precautions, moved) {
  const begun = standing(precautions).filter(({ start, end }) => start !== end);
  for (const kind of distinct(begun.map((each) => each.kind))) {
    const ofKind = begun.filter((each) => each.kind === kind).toSorted((a, b) => a.start - b.start);
    if (distinct(ofKind.map((each) => moved.includes(each))).length < 2) continue;
    let [running] = ofKind;
    for (const next of ofKind.slice(1)) {
      if ((running.end ?? Infinity) < next.start) running = next;
      else {
        if ((next.end ?? Infinity) > (running.end ?? Infinity))
          Object.assign(running, { end: next.end, ending: next.ending });
        next.deleted = true;
      }
    }
  }
}

/** Of a place, as much as each kind of fact notes. */
const placings = {
  cases: [({ onset }) => onset, 'facilityId', 'unitId', 'bedId'],
  labs: [({ collected }) => collected, 'facilityId', 'unitId', 'bedId'],
  courses: [({ start }) => start, 'facilityId', 'unitId'],
  precautions: [({ start }) => dayAt(start, zones[2]), 'facilityId'],
  doses: [({ date }) => date, 'facilityId'],
};

/** A fact that is already where the merged stays end its day is not taken back to where that day began. */
function settlePlaces(book, people, stays) {
  for (const [kind, [dayOf, ...fields]] of Object.entries(placings)) {
    for (const fact of book[kind].filter(({ person }) => people.includes(person))) {
      const [was, is] = [fact, { person: { stays }, dated: Infinity }].map((each) => placeOf(each, dayOf(fact)));
      if (fields.every((field) => was[field] === is[field])) fact.dated = book.now;
    }
  }
}

export function mergePeople(book, kept, other) {
  const stays = kept.isStaff ? kept.stays : mergedStays(kept.stays, other.stays, book.now);
  if (!kept.isStaff) settlePlaces(book, [kept, other], stays);
  const moved = ABOUT_A_PERSON.flatMap((kind) => book[kind]).filter(({ person }) => person === other);
  for (const fact of moved) fact.person = kept;
  const theirs = (kind) => book[kind].filter(({ person }) => person === kept);
  joinRepeats(theirs('doses'), moved, isSameDose);
  joinCourses(theirs('courses'), moved);
  joinPrecautions(
    theirs('precautions').filter((precaution) => !precaution.case),
    moved,
  );
  const terms = ({ facilityId, from, to, unitIds }) =>
    [facilityId, from, to, ...unitIds.toSorted((a, b) => a - b)].join();
  for (const job of other.jobs) dateByKept(job, kept);
  const jobs = [...kept.jobs, ...other.jobs];
  keepJobs(
    kept,
    jobs.filter((job) => job === jobs.find((each) => terms(each) === terms(job))),
  );
  kept.stays = stays;
  other.deleted = true;
}

export function mergeCases(book, kept, other) {
  const moved = ON_A_CASE.flatMap((kind) => book[kind]).filter((fact) => fact.case === other);
  for (const fact of moved) fact.case = kept;
  const { onset, dated, filedAt } = other.onset < kept.onset ? other : kept;
  // A death stands. Otherwise it is open while either was.
  const endOf = ({ outcome, resolved }) => (outcome === 'Deceased' ? 'last' : (resolved ?? '9'));
  const { resolved, outcome, detail, ending } = endOf(other) > endOf(kept) ? other : kept;
  const inHospital = outcome !== 'Hospitalized' && [kept, other].find((each) => each.outcome === 'Hospitalized');
  kept.hospitalized ??= other.hospitalized ?? (inHospital ? inHospital.resolved : null);
  Object.assign(kept, { onset, dated, filedAt, resolved, outcome, detail, ending });
  kept.symptoms = distinct([...kept.symptoms, ...other.symptoms]);
  kept.confirmed ||= other.confirmed;
  for (const field of ['type', 'primary']) kept[field] ??= other[field];
  const its = (kind) => book[kind].filter((fact) => fact.case === kept);
  joinCourses(its('courses'), moved);
  joinPrecautions(its('precautions'), moved);
  for (const outbreak of book.outbreaks.filter(({ cases }) => cases.includes(other)))
    outbreak.cases = distinct(outbreak.cases.map((each) => (each === other ? kept : each)));
  Object.assign(other, { deleted: true, mergedInto: kept });
}

/** Does a merge, and returns each field that it changed. */
export function changesBy(book, merge) {
  const jobs = distinct(book.people.flatMap((person) => person.jobs));
  const facts = [...jobs, ...['people', 'outbreaks', ...ABOUT_A_PERSON].flatMap((kind) => book[kind])];
  const copies = facts.map((fact) => ({ ...fact }));
  merge();
  judgeStarts(book);
  return facts.flatMap((fact, at) =>
    Object.keys(fact)
      .filter((field) => fact[field] !== copies[at][field])
      .map((field) => ({ fact, field, before: copies[at][field], after: fact[field] })),
  );
}

/** Everything goes back, except what has been edited since. What hangs on a case or a course goes with it. */
export function undoMerge(book, { kept, other, changes }) {
  const merged = changes.find(({ field }) => field === 'jobs')?.after ?? [];
  const deletedSince = merged.filter((job) => !kept.jobs.includes(job));
  const stays = changes.find(({ field }) => field === 'stays')?.after;
  const staysSince = stays ? kept.stays.filter((stay) => !stays.includes(stay)) : [];
  const resolvedSince = changes.filter(({ fact, field, after }) => field === 'outcome' && fact.outcome !== after);
  for (const { fact, field, before, after } of changes) {
    // An outcome's detail goes with it.
    if (field === 'detail' && resolvedSince.some((change) => change.fact === fact)) continue;
    if (Array.isArray(after)) {
      const added = fact[field].filter((item) => !after.includes(item));
      // A case that the kept one stood for in an outbreak was unlinked with it.
      const standIn = (item) => (item === other && !before.includes(kept) ? kept : item);
      const left = before.filter((item) => fact[field].includes(standIn(item)) || !after.includes(standIn(item)));
      fact[field] = field === 'stays' ? withStays(left, ...added) : distinct([...left, ...added]);
    } else if (fact[field] === after) fact[field] = before;
  }
  for (const course of book.courses.filter(({ follows }) => follows)) {
    course.person = course.follows.person;
    if (course.case === kept && course.follows.case === other) course.case = other;
  }
  for (const fact of ON_A_CASE.flatMap((kind) => book[kind])) if (fact.case) fact.person = fact.case.person;
  for (const person of stays ? [kept, other] : []) giveUpTakenBeds(book, person);
  // The other record did not die or leave with the kept one.
  for (const stay of staysSince) giveBack(book, stay, ({ person }) => person === other);
  for (const person of [kept, other].filter(({ isStaff }) => isStaff))
    keepJobs(
      person,
      person.jobs.filter((job) => !deletedSince.includes(job)),
    );
  for (const infection of book.cases) choosePrimary(book, infection);
}
