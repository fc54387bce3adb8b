export { HandHygienePage } from './hand-hygiene-page';
