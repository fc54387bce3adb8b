export { AssistantPage } from './assistant-page';
export { LanguageModelPage } from './language-model-page';
