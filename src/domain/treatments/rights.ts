import { anyRole, defineRights, every, modifier, nurse } from '../core/rights';

export const treatmentRights = defineRights('treatment', {
  // Precautions too, except those that start with a new case, or end with it or with the resident's stay.
  modify: every(nurse, modifier, anyRole('TRT_CREATE'), anyRole('TRT_UPDATE'), anyRole('TRT_DELETE')),
});
