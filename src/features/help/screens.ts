import { defineFeature } from '../../ui/screens/feature';

export const helpFeature = defineFeature({
  screens: [
    { path: '/help', public: true, load: async () => (await import('./help-page')).HelpPage },
    { path: '/install', public: true, load: async () => (await import('./install-page')).InstallPage },
  ],
  help: [
    {
      title: 'Share a tablet',
      steps: [
        'Open the account menu, at the top right, and tap *Lock or switch user*.',
        'The next person taps their name, or types their username.',
        'To come back faster, choose *Set PIN* in the account menu. A PIN works on that tablet only.',
      ],
      note: 'Your unsent work is still sent under your name. Everyone’s first sign-in on a tablet needs the network. With single sign-on, you need a PIN to unlock with no network.',
      order: 180,
    },
    {
      title: 'Change or recover your password',
      steps: [
        'With a network, open the account menu and tap *Account Info*, then *Change password*.',
        'If you have forgotten it, ask your administrator to reset it. Nothing that you saved is lost.',
      ],
      note: 'Five wrong PINs erase the PIN: sign in as usual, then set a new one. With single sign-on, your password is changed wherever your organisation keeps it. To have sign-in ask for a code from your phone too, tap Second factor under Account Info.',
      order: 190,
    },
    {
      title: 'Install Wardlight on a tablet',
      steps: [
        'On an iPad, tap *Share*, then *Add to Home Screen*. Elsewhere, tap *Install* when Wardlight offers it.',
        'Open it from the home screen, sign in, and wait for *Synced*.',
      ],
      note: 'On an iPad, install before you record anything. The installed app does not see what a Safari tab has stored.',
      order: 200,
    },
  ],
});
