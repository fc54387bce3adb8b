export { PpePage } from './ppe-page';
export { PpeInformation } from './ppe-information';
