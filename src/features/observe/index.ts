export { ObservePage } from './observe-page';
export { ObservePpePage } from './observe-ppe-page';
