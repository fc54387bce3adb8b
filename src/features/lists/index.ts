export { ListSelect, useEntries, useList, useNameOptions } from './list-select';
export { useEvidenceLists } from './use-evidence-lists';
