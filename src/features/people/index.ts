export { PeopleSearch } from './people-search';
export { PersonNotes } from './person-notes';
export { StaysTab } from './stays-tab';
