import { defineArea } from '../core/define-area';

export const lifetimesArea = defineArea({ contributions: () => import('./contributions') });
