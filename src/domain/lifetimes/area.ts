import { defineArea } from '../core/area';

export const lifetimesArea = defineArea({ contributions: () => import('./contributions') });
