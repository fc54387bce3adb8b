import { check } from '../core/problem';
import { listEdited } from '../lists/entries';
import { readLists } from '../lists/storage';
import { readSettings } from '../settings/settings';
import { regionChanged } from '../settings/update-settings';
import { offerBarrier, offersBarrier } from './barrier-type';

export const contributions = [
  regionChanged.add(offerBarrier),
  listEdited.add(async (_, { declared }, { store }) => {
    if (declared.name !== 'precautionTypes' || (await readSettings(store)).region !== 'US') return;
    check({
      archived:
        !offersBarrier((await readLists(store, 'precautionTypes')).precautionTypes) &&
        'US rules need a precaution that counts as Enhanced Barrier. Add or restore another first.',
    });
  }),
];
