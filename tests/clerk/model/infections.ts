import { standing } from './book';
import { daysFrom, inTextOrder, isWithin } from './calendar';
import { facilitiesIn, isAsked } from './homes';
import { daysAsked, isOfType, placeKeys, tally } from './tally';
import { countsThere, isKnownAt, placeOf, spentAt } from './whereabouts';

function groupOf(book, question, infection, place) {
  const { groupBy } = question;
  const drugs = () =>
    standing(book.courses)
      .filter((course) => course.case === infection && isKnownAt(facilitiesIn(question), course, course.start))
      .map(({ drug }) => drug);
  const groups = {
    infectionSite: () => infection.site,
    infectionSiteSubType: () => infection.type ?? `${infection.site}, no type`,
    primaryOrganism: () => infection.primary?.organism ?? 'None',
    individualType: () => (infection.person.isStaff ? 'Staff' : 'Resident'),
    medication: () => [...new Set(drugs())].toSorted(inTextOrder).join(' + ') || 'None',
  };
  return groups[groupBy]?.() ?? placeKeys[groupBy](place);
}

const casesAsked = (book, question) =>
  standing(book.cases).filter(
    ({ person, site, confirmed }) =>
      isOfType(question, person) && site === (question.site ?? site) && confirmed === (question.confirmed ?? confirmed),
  );

const casesBegun = (book, question) =>
  casesAsked(book, question).filter((infection) => {
    const place = placeOf(infection, infection.onset);
    return isAsked(question, place) && isWithin(infection.onset, question.from, question.to);
  });

const onsetMarks = (book, question) =>
  casesBegun(book, question).map((infection) => ({
    day: infection.onset,
    person: infection.person,
    group: groupOf(book, question, infection, placeOf(infection, infection.onset)),
  }));

/** At the facility of onset, the unit of onset. At another, the unit of their first day there with the case open. */
function openAt(question, infection, day) {
  const { onset } = infection;
  const { facilityId } = spentAt(question, infection, day, onset) ?? {};
  const isThere = (place) => place?.facilityId === facilityId;
  if (!facilityId) return undefined;
  if (isThere(placeOf(infection, onset))) return placeOf(infection, onset);
  const spentOn = (each) => spentAt({ facilityIds: [facilityId] }, infection, each, onset);
  return spentOn(daysFrom(onset, day).find(spentOn));
}

function openMarks(book, question) {
  const marks = [];
  for (const day of daysAsked(book, question)) {
    for (const infection of casesAsked(book, question)) {
      const place = isWithin(day, infection.onset, infection.resolved) && openAt(question, infection, day);
      if (countsThere(book, question, place, day))
        marks.push({
          day,
          person: infection.person,
          once: infection,
          group: groupOf(book, question, infection, place),
        });
    }
  }
  return marks;
}

export const caseFrequency = (book, census, question) => tally(book, census, question, onsetMarks(book, question));

export function infectionRates(book, census, question) {
  const marks = (question.measure === 'prevalence' ? openMarks : onsetMarks)(book, question);
  // Staff alone have no resident days, so they are counted.
  return tally(
    book,
    census,
    question,
    marks,
    question.personType === 'Staff' ? {} : { ...question, withInterval: true },
  );
}

export function symptomDetails(book, _, question) {
  const counts = { total: 0 };
  for (const { site, symptoms } of casesBegun(book, question)) {
    for (const symptom of symptoms) {
      for (const key of [`${site}: ${symptom}`, 'total']) counts[key] = (counts[key] ?? 0) + 1;
    }
  }
  return counts;
}
