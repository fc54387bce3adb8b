export { SurveillancePage } from './surveillance-page';
