import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { defineWaiting } from '../../ui/screens/waiting';

export const activeOutbreaks = defineWaiting({
  query: allOutbreaks,
  input: (place) => ({ ...place, resolved: false }),
  count: (outbreaks) => outbreaks.length,
  words: ['active outbreak'],
  isUrgent: () => true,
});
