export { PeopleSearch } from './people-search';
export { PersonDialog } from './person-dialog';
export { PersonNotes } from './person-notes';
export { StaysTab } from './stays-tab';
