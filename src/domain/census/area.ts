import { defineArea } from '../core/define-area';
import { genderLabels, statusLabels } from '../people/person';
import { personRights, staffRights } from '../people/rights';
import { formerCathetersRecord } from './former-catheters';
import { stayRecord } from './stay';

export const censusArea = defineArea({
  records: [stayRecord, formerCathetersRecord],
  nouns: ['bed', 'census', 'person', 'stay', 'stays'],
  handlers: () => import('./handlers'),
  imports: [
    {
      name: 'residents',
      label: 'Residents',
      position: 10,
      right: staffRights.read,
      page: {
        label: 'View residents',
        path: '/clients',
        right: personRights.read,
        filters: { status: 'all', assigned: 'all' },
      },
      fieldLabels: { patientId: 'ID', externalId: 'ID in the other system', clientType: 'Resident or staff' },
      codeLabels: { status: statusLabels, gender: genderLabels },
      load: () => import('./import-residents'),
    },
  ],
  contributions: () => import('./contributions'),
  views: () => import('./views'),
});
