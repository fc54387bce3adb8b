export { addPersonNote, deletePersonNote, listPersonNotes } from './person-notes';
export { noteWords } from './words';
