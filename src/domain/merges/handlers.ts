export { mergeCases } from './merge-cases';
export { mergePeople } from './merge-people';
export { listCaseMerges, listPeopleMerges, previewCaseMerge, previewPeopleMerge } from './previews';
export { unmergeCases } from './unmerge-cases';
export { unmergePeople } from './unmerge-people';
export { mergeWords } from './words';
