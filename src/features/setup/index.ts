export { ListsPage } from './lists-page';
export { PlacesPage } from './places-page';
export { SettingsPage } from './settings-page';
