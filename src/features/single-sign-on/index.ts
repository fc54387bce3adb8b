export { SingleSignOnPage } from './single-sign-on-page';
