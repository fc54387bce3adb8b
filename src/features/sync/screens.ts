import { defineFeature } from '../../ui/screens/feature';

export const syncFeature = defineFeature({
  screens: [{ path: '/sync', load: async () => (await import('./sync-page')).SyncPage }],
  help: [
    {
      title: 'Check that your work was sent',
      steps: [
        'Look at the top bar. *Synced* means that everything is sent. *Offline* is normal: keep working.',
        'Tap it to see what is waiting, and when the server was last reached.',
        'Back in range, tap *Sync now* if you would rather not wait.',
      ],
      note: 'A small cloud beside a row means that it is saved here and not sent yet. Do not clear the browser’s data, or remove the app, while anything is waiting.',
      order: 140,
    },
    {
      title: 'Deal with “Needs attention”',
      steps: [
        'Tap the red *Needs attention* in the top bar, and read why the server did not accept the entry.',
        'Tap *Retry* or *Edit and retry*. If a colleague changed the same thing, tap *Keep mine* or *Keep theirs*.',
        'If the entry is not wanted, tap *Discard*. *Save to a file* keeps a copy first.',
      ],
      note: 'Until you decide, the entry counts in no figure.',
      order: 150,
    },
  ],
});
