export { FacilitySyncButton } from './facility-sync';
export { IntegrationPage } from './integration-page';
export { ResidentSyncButton } from './resident-sync';
export { WaitingMessages } from './waiting-messages';
