import { IconMessageChatbot } from '@tabler/icons-react';
import { setupRights } from '../../domain/core/rights';
import { caseRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';

export const assistantFeature = defineFeature({
  screens: [
    {
      path: '/analysis/infection-ai',
      right: caseRights.read,
      analysis: { title: 'Infection AI', description: 'Ask for a chart in your own words', icon: IconMessageChatbot },
      load: async () => (await import('./assistant-page')).AssistantPage,
    },
    {
      path: '/setup/language-model',
      right: setupRights.manage,
      menu: { label: 'Language Model', icon: IconMessageChatbot, group: 'Setup' },
      load: async () => (await import('./language-model-page')).LanguageModelPage,
    },
  ],
});
