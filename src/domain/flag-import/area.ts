import { defineArea } from '../core/define-area';
import { caseRights, staffRights } from '../people/rights';

const shared = {
  right: staffRights.read,
  page: { label: 'View the register', path: '/register', right: caseRights.read },
};

export const flagImportArea = defineArea({
  imports: [
    {
      ...shared,
      name: 'carriers',
      label: 'Carriers',
      position: 62,
      fieldLabels: { carriage: 'Colonised or infected', acquired: 'Where acquired' },
      load: () => import('./import-carriers'),
    },
    { ...shared, name: 'devices', label: 'Indwelling devices', position: 64, load: () => import('./import-devices') },
    { ...shared, name: 'wounds', label: 'Chronic wounds', position: 66, load: () => import('./import-wounds') },
  ],
});
