export { ListSelect, useEntries, useList, useNameOptions, useOptionsFor } from './list-select';
export { useEvidenceLists } from './use-evidence-lists';
