import { standing } from './model/book';
import { earliest, lastOfMonth, monthOf, plus } from './model/calendar';
import { classOf, symptomsOf } from './model/entries';
import { FACILITIES, todayAt, unitsAt } from './model/homes';

/** Both facilities, one, or some units; asked by someone who has both, or `onlyAt` one. */
function somePlace({ dice }) {
  const facilityId = dice.pick(FACILITIES);
  const unitIds = dice.several(unitsAt[facilityId], 1, 2);
  return dice.pick([
    {},
    {},
    { facilityIds: FACILITIES, ...(dice.chance(0.5) && { unitIds: [dice.pick(unitsAt[1]), dice.pick(unitsAt[2])] }) },
    { facilityIds: [facilityId] },
    { facilityIds: [facilityId], unitIds },
    { unitIds },
    { onlyAt: facilityId },
    { onlyAt: facilityId, ...(dice.chance(0.5) ? { unitIds } : { facilityIds: [facilityId] }) },
  ]);
}

function someDates({ book, dice }) {
  const today = todayAt(book, 2);
  const day = plus(today, -dice.between(0, 45));
  return dice.pick([
    { from: earliest(book.wentLive[1], today), to: plus(today, dice.between(0, 5)) },
    { from: earliest(book.wentLive[1], today), to: today },
    { from: monthOf(day), to: lastOfMonth(day) },
    { from: day, to: plus(day, dice.between(0, 40)) },
    { from: plus(day, -40), to: today },
  ]);
}

const CASE_GROUPINGS = ['infectionSite', 'infectionSiteSubType', 'primaryOrganism', 'individualType', 'medication'];
const PLACE_GROUPINGS = ['unit', 'unit', 'facility'];

/** Every report at least once, each with its own places, dates, grouping and filters. */
export function someQuestions(scene, withCommittee) {
  const { book, dice } = scene;
  const seldom = (field, values) => dice.chance(0.15) && { [field]: dice.pick(values) };
  const asking = (about, more = {}) => ({ about, ...somePlace(scene), ...someDates(scene), ...more });
  const ofPeople = (about, more) => asking(about, { ...seldom('personType', ['Client', 'Staff']), ...more });
  const analysis = (about, groupings, more = {}) =>
    ofPeople(about, {
      groupBy: dice.pick(groupings),
      timeScale: dice.pick(['day', 'week', 'week', 'month', 'month', 'month', 'quarter', 'year']),
      ...more,
    });
  const caseFilters = () => ({ ...seldom('site', Object.keys(symptomsOf)), ...seldom('confirmed', [true, false]) });
  const rates = (measure, groupings) =>
    analysis('infectionRates', groupings, { ...caseFilters(), measure, per: dice.pick([1000, 10_000]) });
  const ofCourses = (about, more = {}) =>
    analysis(about, ['medication', 'classification', 'provider'], {
      ...seldom('systemic', [true, false]),
      ...seldom('prophylactic', [true, false]),
      ...seldom('drug', Object.keys(classOf)),
      ...more,
    });
  const committee = () => ({
    about: 'committeeReport',
    ...somePlace(scene),
    timeScale: dice.pick(['month', 'month', 'quarter']),
    date: plus(todayAt(book, 2), -dice.between(0, 30)),
  });
  return [
    ofPeople('symptomDetails', caseFilters()),
    analysis('caseFrequency', [...CASE_GROUPINGS, ...PLACE_GROUPINGS], caseFilters()),
    ...['incidence', 'prevalence'].flatMap((each) => [rates(each, CASE_GROUPINGS), rates(each, PLACE_GROUPINGS)]),
    ofCourses('medicationUsage'),
    ofCourses('daysOfTherapy'),
    ofCourses('daysOfTherapy', { per: 1000 }),
    analysis('immunizationRates', ['immunizationType', 'vaccineType', 'clientType', 'facility']),
    analysis('isolationDays', ['infectionSite', 'precaution', ...PLACE_GROUPINGS]),
    analysis('isolationDays', ['infectionSite', ...PLACE_GROUPINGS], { uniqueCount: true }),
    ofPeople('coverage'),
    ofPeople('coverage', { activeOnly: true }),
    asking('stewardship'),
    ...standing(book.outbreaks).flatMap((outbreak) => {
      const asker = dice.chance(0.3) && { onlyAt: outbreak.facilityId };
      return ['outbreakCounts', 'outbreakFigures', 'epiCurve'].map((about) => ({ about, outbreak, ...asker }));
    }),
    ...(withCommittee ? [committee()] : []),
  ];
}
