import { eventsOf, onTimeline } from '../views/timeline';
import { noteRecord } from './note';

const notes = eventsOf(noteRecord, ({ created, createdBy, content, caseId }, { day }) => ({
  date: day(created),
  title: `${caseId ? 'Case note' : 'Note'} by ${createdBy}`,
  detail: content,
  caseId,
}));

export const contributions = [onTimeline('note', notes, 100)];
