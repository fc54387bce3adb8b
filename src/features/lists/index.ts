export { ListSelect, useEntries, useNameOptions } from './list-select';
export { useEvidenceLists } from './use-evidence-lists';
