import {
  classOf,
  MOMENTS,
  ORGANISMS,
  PRECAUTIONS,
  PRODUCTS,
  ROUTES,
  SOURCES,
  symptomsOf,
  VACCINES,
} from './model/entries';
import { BEDS_IN_A_ROOM, FACILITIES, ROOMS_IN_A_UNIT, unitsAt, zones } from './model/homes';

const counting = (length, make) => Array.from({ length }, (_, at) => make(at + 1));

const unitNamed = (id) => ({
  displayText: `Unit ${id}`,
  rooms: counting(ROOMS_IN_A_UNIT, (room) => ({
    displayText: `${id}0${room}`,
    beds: counting(BEDS_IN_A_ROOM, String),
  })),
});

const used = {
  sites: Object.keys(symptomsOf),
  precautionTypes: PRECAUTIONS,
  medications: Object.keys(classOf),
  routes: ROUTES,
  organisms: ORGANISMS,
  labSources: SOURCES,
  labResults: ['Positive', 'Negative'],
  immunizationTypes: VACCINES,
  vaccines: PRODUCTS,
  moments: MOMENTS,
  ppeForms: ['Putting on', 'Taking off'],
};

/** Sets up two empty facilities. Resolves to the id and name of each entry that histories use. */
export async function setUpHomes(desk, now) {
  await desk.send('organization.setUp', { organizationName: 'Test Homes', region: 'Ontario' }, now);
  for (const id of FACILITIES) {
    const facility = { id, displayText: `Home ${id}`, type: 'LTC', timeZone: zones[id] };
    await desk.send('facility.create', { ...facility, units: unitsAt[id].map(unitNamed) }, now);
  }
  const places = (ids, word) => Object.fromEntries(ids.map((id) => [id, { id, name: `${word} ${id}` }]));
  const names = { facilities: places(FACILITIES, 'Home'), units: places(Object.values(unitsAt).flat(), 'Unit') };
  for (const [list, firstNames] of Object.entries(used)) {
    const entries = await desk.ask('list.get', { list }, now);
    const entryOf = (name) => ({ id: entries.find(({ displayText }) => displayText === name).id, name });
    names[list] = Object.fromEntries(firstNames.map((name) => [name, entryOf(name)]));
  }
  const symptoms = await desk.ask('list.get', { list: 'symptoms' }, now);
  names.symptoms = {};
  for (const [site, firstNames] of Object.entries(symptomsOf)) {
    for (const name of firstNames) {
      const { id } = symptoms.find((each) => each.siteId === names.sites[site].id && each.displayText === name);
      names.symptoms[`${site}: ${name}`] = { id, name };
    }
  }
  return names;
}
