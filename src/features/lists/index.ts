export { ListSelect, useEntries, useNameOptions } from './list-select';
