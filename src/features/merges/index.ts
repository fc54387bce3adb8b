export { effectFacts, MergePreview } from './merge-preview';
export { PastMerges } from './past-merges';
