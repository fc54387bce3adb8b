import { defineArea } from '../core/define-area';
import { bedSpotRecord, floorPlanRecord } from './floor-plan';

export const floorMapArea = defineArea({
  records: [bedSpotRecord, floorPlanRecord],
  nouns: ['floorMap', 'floorPlan'],
  handlers: () => import('./handlers'),
});
