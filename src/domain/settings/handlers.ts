export { getContacts, saveContacts } from './contacts';
export { updateSettings } from './update-settings';
