import { writeRules } from '../core/command';
import { checkTicks } from './check-ticks';

export const contributions = [writeRules.add(checkTicks)];
