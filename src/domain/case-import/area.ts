import { defineArea } from '../core/define-area';
import { caseRights, staffRights } from '../people/rights';

/** A line list gives cases and the outbreak that each belongs to, so its import stands above both. */
export const caseImportArea = defineArea({
  imports: [
    {
      name: 'cases',
      label: 'Cases',
      position: 30,
      right: staffRights.read,
      page: { label: 'View cases', path: '/surveillance', right: caseRights.read, filters: { outcomes: [] } },
      load: () => import('./import-cases'),
    },
  ],
});
