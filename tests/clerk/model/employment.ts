import { dayAt, earliest, isWithin, latest } from './calendar';
import { zones } from './homes';

export const jobsOn = ({ jobs }, day) => jobs.filter(({ from, to }) => isWithin(day, from, to));

/** After they left it is their last jobs, and before they came, their first. */
export function jobsAround({ jobs }, day) {
  if (jobsOn({ jobs }, day).length > 0) return jobsOn({ jobs }, day);
  const ended = jobs.map(({ to }) => to).filter((to) => to < day);
  return jobsOn({ jobs }, latest(...ended) ?? earliest(...jobs.map(({ from }) => from)));
}

/** Of the jobs at a facility, the one that began first. */
function firstJobIn(jobs, facilityId) {
  const order = ({ from, to, unitIds }) => `${from ?? '0'} ${to ?? '9'} ${unitIds[0] ?? 0}`;
  return jobs.filter((each) => each.facilityId === facilityId).toSorted((a, b) => (order(a) < order(b) ? -1 : 1))[0];
}

const firstUnitIn = (jobs, facilityId) => ({ facilityId, unitId: firstJobIn(jobs, facilityId)?.unitIds[0] ?? null });

/** A duplicate's job that has no dates gets those of the kept record's job when it was entered, or else begins then. */
export function dateByKept(job, kept) {
  const { facilityId, from, to, entered } = job;
  const day = dayAt(entered, zones[facilityId]);
  const there = { jobs: kept.jobs.filter((each) => each.facilityId === facilityId) };
  if (from || to || there.jobs.length === 0) return;
  const then = firstJobIn(jobsAround(there, day), facilityId);
  Object.assign(job, then.to && then.to < day ? { from: day } : { from: then.from, to: then.to });
}

/** A staff member's record is at the facility that it was filed under, on their unit there that day. */
export function workplaceOf({ person, filedAt }, day) {
  const jobs = person.jobs.filter(({ facilityId }) => facilityId === filedAt);
  return firstUnitIn(jobsAround({ jobs }, day), filedAt);
}

/** A precaution is on the unit of its case. */
function beganAt(fact, firstDay) {
  const infection = fact.kind && !fact.case?.deleted && fact.case?.filedAt === fact.filedAt && fact.case;
  return infection ? workplaceOf(infection, infection.onset) : workplaceOf(fact, firstDay);
}

/** Where the record began while they are employed at that facility, and else where they are. */
export function atWork(fact, facilityIds, day, firstDay) {
  const jobs = jobsOn(fact.person, day).filter(({ facilityId }) => facilityIds.includes(facilityId));
  if (jobs.some(({ facilityId }) => facilityId === fact.filedAt)) return beganAt(fact, firstDay);
  return jobs[0] && firstUnitIn(jobs, jobs[0].facilityId);
}

/** Their main facility stays so while it is among their latest. */
export function keepJobs(person, jobs) {
  const lastDay = latest(...jobs.map(({ to }) => to ?? '9'));
  const facilityIds = jobs.filter(({ to }) => (to ?? '9') === lastDay).map(({ facilityId }) => facilityId);
  Object.assign(person, {
    jobs,
    main: facilityIds.includes(person.main) ? person.main : (facilityIds[0] ?? person.main),
  });
}

/** Nobody chooses the facility of a staff member's dose, so it is one where they worked that day. */
export function refileDoses(book) {
  for (const dose of book.doses.filter(({ person }) => person.isStaff)) {
    const worked = jobsAround(dose.person, dose.date).map(({ facilityId }) => facilityId);
    if (worked.length > 0 && !worked.includes(dose.filedAt)) dose.filedAt = Math.min(...worked);
  }
}
