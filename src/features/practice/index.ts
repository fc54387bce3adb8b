export { ANY_OBSERVER, deletedFilterFor, DELETED_CHOICES, practiceFilters, sightingFilter } from './filters';
export { PracticePage, type Practice } from './practice-page';
export {
  requiredChoice,
  SightingFields,
  sightingOf,
  useNewSighting,
  withInstant,
  type Sighting,
} from './sighting-fields';
