import { derivedId } from '../../domain/core/fields';
import { configRecord } from '../../domain/outbreaks/config';
import { outbreakRecord } from '../../domain/outbreaks/outbreak';
import type { Upgrade } from './upgrade';

/** Any other wording may ask for something else, which Mark as sent would then tick. */
const FIRST_WORDING = 'Send the line list every day';

export const dailyLineList: Upgrade = {
  migration: 2,
  summary: 'The line list comes due each day',
  async run({ store, change }) {
    for (const config of await store.all(configRecord)) {
      const repeats = config.checkList
        .filter((text) => text === FIRST_WORDING)
        .map((text) => ({ text, repeat: 'lineList' as const }));
      await change((context) => context.store.keepUp(configRecord, { repeats, ...config }));
    }
    for (const outbreak of await store.all(outbreakRecord)) {
      // An item that was copied from the template keeps its id, however it has been reworded.
      const copied = derivedId(outbreak.id, FIRST_WORDING);
      const checklist = outbreak.checklist.map((item) =>
        item.id === copied || item.text === FIRST_WORDING ? { ...item, repeat: 'lineList' as const } : item,
      );
      await change((context) => context.store.keepUp(outbreakRecord, { ...outbreak, checklist }));
    }
  },
};
