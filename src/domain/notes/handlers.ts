export { addCaseNote, deleteCaseNote } from './case-notes';
export { addPersonNote, deletePersonNote, listPersonNotes } from './person-notes';
