export { PpePage } from './ppe-page';
