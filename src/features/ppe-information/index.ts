export { PpeInformation } from './ppe-information';
