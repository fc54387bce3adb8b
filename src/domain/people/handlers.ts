export { createPerson } from './create-person';
export { listProviders } from './providers';
export { saveFlag } from './save-flag';
export { getPerson, searchPeople } from './search-people';
export { lastStaffId } from './staff-ids';
export { updatePerson } from './update-person';
export { peopleWords } from './words';
