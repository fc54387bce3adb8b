export { HelpPage } from './help-page';
export { InstallPage } from './install-page';
