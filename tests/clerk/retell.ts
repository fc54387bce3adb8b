import * as forms from './forms';
import { standing } from './model/book';

/** What a history came to, as entries that can be made in many orders. Each waits only for what it names. */

function stayEntries(person) {
  const [first, ...later] = person.stays;
  const added = { form: () => forms.residentForm(person, { ...first, undated: false }), after: [] };
  const entries = [];
  for (const stay of first.kind === 'admit' ? later : person.stays) {
    // A move can be entered after what followed it on a later day.
    const mayWait = (earlier) => earlier.stay.kind === 'move' && earlier.stay.date < stay.date && stay.kind !== 'move';
    const after = [added, ...entries.filter((earlier) => !mayWait(earlier))];
    entries.push({ stay, form: () => forms.stayForm(person, { ...stay, id: undefined }), after });
  }
  return [added, ...entries];
}

function jobEntries(person) {
  const [first = { facilityId: person.main, unitIds: [] }, ...later] = person.jobs;
  const entries = [{ form: () => forms.staffForm(person, first), after: [] }];
  for (const job of later) entries.push({ form: () => forms.jobForm(person, job), after: [entries.at(-1)] });
  return entries;
}

function entriesFor(book) {
  const [entries, entryOf] = [[], new Map()];
  function add(form, ...needs) {
    entries.push({ form, after: needs.flatMap((fact) => entryOf.get(fact) ?? []) });
    return entries.at(-1);
  }
  function addFact(fact, form, ...needs) {
    if (fact.case?.deleted) fact.case = undefined;
    const typed = () => form(book, Object.assign(fact, { id: forms.newId(book) }));
    entryOf.set(fact, add(typed, fact.person, fact.case, ...needs));
  }

  for (const person of standing(book.people)) {
    const own = person.isStaff ? jobEntries(person) : stayEntries(person);
    entries.push(...own);
    // The facility that a staff member's record is filed under is one of those where they are known to work.
    entryOf.set(person, person.isStaff ? own.at(-1) : own[0]);
  }
  for (const infection of standing(book.cases)) {
    addFact(infection, forms.caseForm);
    if (infection.outcome) add(() => forms.resolutionForm(infection, infection), infection);
  }
  // Which result is the primary is a fact too: it is the first to be entered.
  const labs = standing(book.labs);
  const isPrimary = (lab) => lab.case?.primary === lab;
  for (const lab of labs.filter(isPrimary)) addFact(lab, forms.labForm);
  for (const lab of labs.filter((each) => !isPrimary(each))) addFact(lab, forms.labForm, lab.case?.primary);
  for (const course of standing(book.courses)) {
    addFact(course, forms.courseForm);
    if (course.timeOut) add(() => forms.timeOutForm(book, course, { ...course.timeOut, decision: 'continue' }), course);
  }
  for (const precaution of standing(book.precautions)) addFact(precaution, forms.precautionForm);
  for (const dose of standing(book.doses)) addFact(dose, forms.doseForm);
  for (const observation of standing(book.observations)) addFact(observation, forms.observationForm);
  for (const audit of standing(book.ppeAudits)) addFact(audit, forms.ppeForm);
  for (const typed of book.typedDays) add(() => forms.typedDaysForm(book, typed));
  for (const outbreak of standing(book.outbreaks)) {
    entryOf.set(
      outbreak,
      add(() => forms.outbreakForm(book, outbreak, [])),
    );
    for (const infection of standing(outbreak.cases))
      add(() => ['outbreak.linkCase', { id: outbreak.id, caseId: infection.id }], outbreak, infection);
  }
  return entries;
}

/**
 * Enters a book's facts at an empty desk, in the order that `arrange` gives. What is refused waits for the rest.
 * Resolves to whether all of it was taken.
 */
export async function retell(scene, arrange, send) {
  const done = new Set();
  const entries = arrange(entriesFor(scene.book));
  for (let before = -1; done.size > before;) {
    before = done.size;
    for (const entry of entries) {
      const isReady = !done.has(entry) && entry.after.every((each) => done.has(each));
      if (isReady && (await send(entry.form()))) done.add(entry);
    }
  }
  return done.size === entries.length;
}
