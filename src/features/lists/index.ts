export { ListSelect, useEntries } from './list-select';
