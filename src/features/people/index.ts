export { ResidentsPage } from './residents-page';
