export { FacilitySyncButton } from './facility-sync';
export { ResidentSyncButton } from './resident-sync';
export { WaitingMessages } from './waiting-messages';
