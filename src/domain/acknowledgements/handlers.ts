export { acknowledgeResistance, acknowledgeResult, openCaseForResult, takeBackAcknowledgement } from './acknowledge';
export { changeAlertOrganisms, listAlertOrganisms } from './alert-organisms';
export { listAcknowledgements } from './list-acknowledgements';
export { acknowledgementWords } from './words';
