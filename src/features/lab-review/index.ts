export { LabReviewPage } from './review-page';
