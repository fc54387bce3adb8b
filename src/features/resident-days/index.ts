export { ResidentDaysDialog } from './resident-days-dialog';
