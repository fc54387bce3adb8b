import { listInbox } from '../../domain/views/inbox';
import { defineWaiting } from '../../ui/screens/waiting';

export const itemsInTheInbox = defineWaiting({
  query: listInbox,
  input: (place) => place,
  count: (items) => items.length,
  words: ['item waiting', 'items waiting'],
  isUrgent: (items) => items.some(({ urgent }) => urgent),
});
