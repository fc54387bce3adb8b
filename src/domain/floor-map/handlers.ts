export { floorExport } from './export-floor';
export { placeBed, setPlan } from './plan-commands';
export { readFloor } from './read-floor';
export { floorMapWords } from './words';
