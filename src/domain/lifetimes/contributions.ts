import { writeRules } from '../core/command';
import { checkLifetimes } from './check-lifetimes';

export const contributions = [writeRules.add(checkLifetimes)];
