export { ObservePage } from './observe-page';
