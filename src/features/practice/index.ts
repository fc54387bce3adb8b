export { BreakdownResults, viewSchema } from './breakdown-results';
export { deletedChoice, deletedFilterFor, DELETED_CHOICES, ObserverFilter } from './filters';
export { SightingFields, sightingOf, useNewSighting, withInstant, type Sighting } from './sighting-fields';
