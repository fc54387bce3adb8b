import { jobForm, newId, staffForm } from '../forms';
import { latest, plus } from '../model/calendar';
import { keepJobs } from '../model/employment';
import { FACILITIES, unitsAt } from '../model/homes';
import { someDay, someFact } from './choices';

function someJob(scene, facilityId = scene.dice.pick(FACILITIES)) {
  const { dice } = scene;
  const from = dice.chance(0.3) ? null : plus(someDay(scene), -dice.pick([0, 0, 30]));
  const to = dice.chance(0.7) ? null : latest(from, someDay(scene));
  return { facilityId, from, to, unitIds: dice.several(unitsAt[facilityId], 0, 2), entered: scene.book.now };
}

export function hire(scene) {
  const { book } = scene;
  const job = someJob(scene);
  const person = { id: newId(book), isStaff: true, stays: [], jobs: [job], main: job.facilityId };
  return {
    send: staffForm(person, job),
    makes: [{ facts: () => person.jobs, query: ['employment.list', { id: person.id }] }],
    note: () => book.people.push(person),
  };
}

function addJob(scene, person) {
  const job = { id: newId(scene.book), ...someJob(scene) };
  return { send: jobForm(person, job), note: () => keepJobs(person, [...person.jobs, job]) };
}

function correctJob(scene, person) {
  const job = scene.dice.pick(person.jobs);
  if (!job) return undefined;
  const { from, to, unitIds } = someJob(scene, job.facilityId);
  return {
    send: ['employment.correct', { id: job.id, startDate: from, endDate: to, unitIds }],
    note() {
      Object.assign(job, { from, to, unitIds });
      keepJobs(person, person.jobs);
    },
  };
}

function deleteJob({ dice }, person) {
  const job = person.jobs.length > 1 && dice.pick(person.jobs);
  return (
    job && {
      send: ['employment.delete', { id: job.id }],
      note: () =>
        keepJobs(
          person,
          person.jobs.filter((each) => each !== job),
        ),
    }
  );
}

const onStaff = (step) => (scene) =>
  step(
    scene,
    someFact(scene, 'people', ({ isStaff }) => isStaff),
  );

export const staffSteps = {
  hire: [1, hire],
  'add an employment': [2, onStaff(addJob)],
  'correct an employment': [2, onStaff(correctJob)],
  'delete an employment': [1, onStaff(deleteJob)],
};
