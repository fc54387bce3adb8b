export { AuditResults, viewSchema } from './audit-results';
export { deletedChoice, deletedFilterFor, DELETED_CHOICES, ObserverFilter } from './filters';
export { SightingFields, sightingOf, useNewSighting, withInstant, type Sighting } from './sighting-fields';
