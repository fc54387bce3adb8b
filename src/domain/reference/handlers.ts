export { referenceQuery } from './reference';
export { reportGaps } from './report-gaps';
