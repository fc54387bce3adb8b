export { addEntry, getList, moveEntry, updateEntry } from './entries';
