export { OutbreakPage } from './outbreak-page';
export { OutbreakSetupPage } from './outbreak-setup-page';
export { OutbreaksPage } from './outbreaks-page';
