import { standing } from './book';
import { dayAt, isWithin } from './calendar';
import { formOf } from './entries';
import { isAsked, zones } from './homes';
import { percentOf, wilson } from './statistics';

const LEAST_SECONDS = 15;

const asked = (audits, question) =>
  standing(audits).filter(
    ({ place, at }) =>
      isAsked(question, place) && isWithin(dayAt(at, zones[place.facilityId]), question.from, question.to),
  );

/** Each is `{ groups, done, seconds }`. */
export const handsSeen = (book, question) =>
  asked(book.observations, question).map(({ moments, action, seconds }) => ({
    groups: moments,
    done: action !== 'Missed',
    seconds,
  }));

export const ppeStepsSeen = (book, question) =>
  asked(book.ppeAudits, question).flatMap(({ answers, seconds }) =>
    Object.entries(answers)
      .filter(([, answer]) => answer !== 'Not Observed')
      .map(([step, answer]) => ({ groups: [formOf(Number(step))], done: answer !== 'No', seconds: seconds[step] })),
  );

export function compliance(seen) {
  const done = seen.filter((each) => each.done);
  const inFull = done.filter(({ seconds }) => (seconds ?? LEAST_SECONDS) >= LEAST_SECONDS);
  return {
    n: seen.length,
    compliance: percentOf(done.length, seen.length),
    interval: seen.length > 0 ? wilson(done.length, seen.length) : null,
    strict: percentOf(inFull.length, seen.length),
  };
}

export function complianceByGroup(seen) {
  const groups = seen.flatMap((each) => each.groups);
  const rows = groups.map((group) => [group, compliance(seen.filter((each) => each.groups.includes(group)))]);
  return { ...Object.fromEntries(rows), Total: compliance(seen) };
}
