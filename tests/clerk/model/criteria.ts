import { standing } from './book';
import { DAY, isWithin, plus } from './calendar';

/** Loeb and McGeer, for the few symptoms that histories use. Nobody in them has a catheter or a measurement. */

const [URGENCY, FREQUENCY] = ['New or increased urgency', 'New or increased frequency'];

/** Undefined for a site that has no criteria. */
function meetsLoeb({ site, symptoms }) {
  const has = (...names) => names.every((name) => symptoms.includes(name));
  return {
    UTI: has('Painful urination') || has('Fever', URGENCY) || has('Fever', FREQUENCY),
    AUTI: false,
    Respiratory: has('Fever', 'New or increased cough', 'Rigors'),
    Skin: has('Pus at the site') || has('Heat', 'Redness'),
  }[site];
}

export const positiveUrines = (book, infection) =>
  standing(book.labs).filter(
    (lab) => lab.case === infection && lab.result === 'Positive' && lab.source === 'Urine, midstream',
  );

export function meetsMcGeerForUrine(book, infection) {
  const { site, symptoms, onset } = infection;
  const local = [URGENCY, FREQUENCY].filter((name) => symptoms.includes(name)).length;
  const isIll = symptoms.includes('Painful urination') || local >= (symptoms.includes('Fever') ? 1 : 2);
  const grew = positiveUrines(book, infection).some(
    ({ collected, colonies }) => colonies >= 100_000 && isWithin(collected, plus(onset, -30), plus(onset, 30)),
  );
  return site === 'UTI' && isIll && grew;
}

/** A start is judged from what its case holds until a day after it began, or was entered or linked if that is later. */
export function openJudgement(book, course, start = course.start) {
  course.judgedUntil = Math.max(book.now, Date.parse(start) + DAY / 2) + DAY;
}

export function judgeStarts(book) {
  for (const course of book.courses.filter(({ judgedUntil }) => book.now <= judgedUntil)) {
    const met = course.case ? meetsLoeb(course.case) : undefined;
    course.metLoeb = met && course.start >= course.case.onset;
  }
}
