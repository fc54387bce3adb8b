import { IconBed, IconBriefcase, IconFlag, IconIdBadge2, IconNote, IconUsers } from '@tabler/icons-react';
import { personRights, staffRights } from '../../domain/people/rights';
import { defineFeature } from '../../ui/screens/feature';
import { onDemand } from '../../ui/screens/on-demand';

export const peopleFeature = defineFeature({
  screens: [
    {
      path: '/clients',
      right: personRights.read,
      menu: { label: 'Residents', icon: IconUsers, group: 'People', order: 10, frequent: true },
      load: async () => (await import('./people-page')).ResidentsPage,
    },
    {
      path: '/staff',
      right: staffRights.read,
      menu: { label: 'Staff', icon: IconIdBadge2, group: 'People', order: 60 },
      load: async () => (await import('./people-page')).StaffPage,
    },
  ],
  roundTasks: {
    flag: {
      icon: IconFlag,
      counts: ['device or wound to review', 'devices and wounds to review'],
      right: personRights.modify,
      Dialog: onDemand(async () => (await import('./flag-dialog')).FlagTaskDialog),
    },
  },
  timelineIcons: { stay: IconBed, employment: IconBriefcase, flag: IconFlag, note: IconNote },
  help: [
    {
      title: 'Find or add a resident',
      steps: [
        'Tap *Find* in the top bar, and type a name, ID or room, or a flag such as MRSA or catheter. Accents and capitals do not matter.',
        'If they are not there, open *Residents*, tap *New Resident* and give a name and a Patient ID. A bed is optional.',
      ],
      note: 'Type a date in the order that its field shows, or tap the calendar. If someone was added twice, open either record and tap *Merge…*. *Undo merge* is on their Info tab.',
      order: 110,
    },
    {
      title: 'See how a resident is now',
      steps: [
        'Tap their name in *Residents*, on the round or on the floor map, or search for them in the top bar.',
        '*Now* shows their room, precautions, flags, open cases, treatments, latest results and vaccines due. Tap a line to open it.',
        'Tap *New Case*, *New Result*, *New Precaution* or *New Treatment* to add one for them. A precaution or a treatment needs no case.',
      ],
      note: 'Influenza and COVID-19 are due until a dose or a refusal is recorded in the season, as in *Vaccine Campaign*. Their date of birth and address are under *Resident Info*.',
      order: 115,
    },
    {
      title: 'Move, discharge or readmit a resident',
      steps: [
        'Open the resident, then *Location*.',
        'Tap what happened, and give its date. It can be in the past.',
        'To correct a date or a bed, tap the pencil on that row.',
      ],
      note: 'Infection rates divide by resident days, which come from these dates. Use *Start leave* for nights in hospital.',
      order: 120,
    },
    {
      title: 'Send a resident to hospital',
      steps: [
        'Open the resident, then *Location*, and tap *Start leave*.',
        'Tap *Transfer Sheet*, read it, then tap *PDF to print*. Send the page with them.',
        'Close the sheet, and tap *Save*.',
      ],
      note: '*Transfer Sheet* is also on their page, at any time. It has no allergies or other medications.',
      order: 125,
    },
  ],
});
