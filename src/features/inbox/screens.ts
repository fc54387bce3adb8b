import { IconChecks, IconInbox, IconPill, IconTestPipe } from '@tabler/icons-react';
import { labRights } from '../../domain/labs/rights';
import { caseRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

export const inboxFeature = defineFeature({
  screens: [
    {
      path: '/inbox',
      right: caseRights.read,
      menu: {
        label: 'Inbox',
        icon: IconInbox,
        group: 'Today',
        order: 15,
        frequent: true,
        waiting: async () => (await import('./waiting')).itemsInTheInbox,
      },
      load: async () => (await import('./inbox-page')).InboxPage,
    },
  ],
  personNotices: [
    { right: labRights.read, Content: onDemand(async () => (await import('./item-cards')).ItemsOfPerson) },
  ],
  timelineIcons: { acknowledgement: IconChecks },
  inboxItems: {
    result: {
      icon: IconTestPipe,
      right: labRights.modify,
      Notes: onDemand(async () => (await import('./result-item')).ResultNotes),
      Actions: onDemand(async () => (await import('./result-item')).ResultActions),
      Dialog: onDemand(async () => (await import('./result-dialogs')).ResultDialog),
    },
    resistant: {
      icon: IconPill,
      right: labRights.modify,
      Actions: onDemand(async () => (await import('./resistant-item')).ResistantActions),
      Dialog: onDemand(async () => (await import('./resistant-dialogs')).ResistantDialog),
    },
  },
  help: [
    {
      title: 'Act on a new result',
      steps: [
        'Open *Inbox*. Alert organisms are first.',
        'Tap what it calls for: link it to a case, open one, record a carrier or start precautions.',
        'If it calls for nothing, tap *No action* and say why.',
      ],
      note: 'A result that is corrected comes back. After a slip, open *Acknowledged* and tap *Put back*.',
      order: 55,
    },
  ],
});
