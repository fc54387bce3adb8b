import { eventsOf, onTimeline } from '../../../src/domain/views/timeline';
import { woundRecord } from './wound';

const wounds = eventsOf(woundRecord, ({ seen, site }) => ({ date: seen, title: `Wound: ${site}` }));

export const contributions = [onTimeline('wound', wounds)];
