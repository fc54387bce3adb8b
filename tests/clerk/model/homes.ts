import { dayAt, latest } from './calendar';

/** Two facilities, four hours apart, so that their dates often differ. */
export const zones = { 1: 'America/Halifax', 2: 'America/Los_Angeles' };
export const FACILITIES = [1, 2];
export const unitsAt = { 1: [1, 2, 3], 2: [4, 5] };

export const [ROOMS_IN_A_UNIT, BEDS_IN_A_ROOM] = [4, 4];
const BEDS_IN_A_UNIT = ROOMS_IN_A_UNIT * BEDS_IN_A_ROOM;

/** Beds are numbered from 1, straight through every room and unit. */
export const bedOn = (unitId, at) => (unitId - 1) * BEDS_IN_A_UNIT + (at % BEDS_IN_A_UNIT) + 1;
export const roomOf = (bedId) => Math.ceil(bedId / BEDS_IN_A_ROOM);

export const todayAt = (book, facilityId) => dayAt(book.now, zones[facilityId]);

/** The facilities that a question is about: those that it names, or else all that its asker has. */
export const facilitiesIn = ({ facilityIds, onlyAt }) => facilityIds ?? (onlyAt ? [onlyAt] : FACILITIES);

export const isAsked = (question, place) =>
  facilitiesIn(question).includes(place.facilityId) && (question.unitIds?.includes(place.unitId) ?? true);

/** Today, in whichever of the asker's facilities is furthest ahead. */
export const latestToday = (book, { onlyAt }) => latest(...facilitiesIn({ onlyAt }).map((id) => todayAt(book, id)));
