export { HandHygienePage } from './hand-hygiene-page';
export { QuotaBar } from './quota-section';
