import { LIST_OF, newSeries } from '../../src/domain/assistant/chart-terms/description';
import { defaultEntries } from '../../src/domain/lists/default-entries';
import { declared } from './lists';

export const firstChart = {
  series: [newSeries('cases')],
  from: '2025-09-01',
  to: '2026-03-10',
  timeScale: 'month',
  facilityIds: [],
  unitIds: [],
};

/** A new organisation's lists, or just these names of them. */
export function vocabularyOf(only = {}) {
  const lists = Object.entries(LIST_OF).map(([of, list]) => [
    of,
    defaultEntries(declared(list))
      .filter(({ displayText }) => only[of]?.includes(displayText) ?? true)
      .map(({ displayText, code, classification }) => ({
        name: displayText,
        code,
        formerNames: [],
        class: classification,
      })),
  ]);
  const meanings = Object.fromEntries(lists);
  return {
    today: '2026-03-10',
    weekSystem: 'ISO',
    dateFormat: 'YYYY-MM-DD',
    facilities: [
      { id: 1, displayText: 'Test Lodge' },
      { id: 2, displayText: 'Harbour View' },
    ],
    units: [
      { id: 4, displayText: 'Birch', facilityId: 1 },
      { id: 5, displayText: 'Cedar', facilityId: 2 },
    ],
    ...Object.fromEntries(lists.map(([of, entries]) => [of, entries.map(({ name }) => name)])),
    classes: [...new Set(meanings.medications.map((each) => each.class))],
    meanings,
  };
}
