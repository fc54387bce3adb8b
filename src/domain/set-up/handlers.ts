export { setUpOrganization } from './set-up';
