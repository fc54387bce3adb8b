export { noteDraftKey, Notes } from './notes';
export { onDay, OpenPrecautions } from './open-precautions';
export { PeoplePicker } from './people-picker';
export { Flags, PersonCell, PersonSummary } from './person-cell';
export { PersonSelect } from './person-select';
export { useKeptFacilityIds } from './use-kept-facility-ids';
export { useWhere, WhereFields, type Where } from './where-fields';
export { useIsLinked } from './use-is-linked';
export { personTypeChoice, usePersonTypeFilter } from './person-type-filter';
