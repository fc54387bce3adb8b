export { caseColumns } from './case-columns';
export { CaseDialog } from './case-dialog';
export { DoorSign } from './door-sign';
export { confirmedOptions, filterSchema as surveillanceFilters, OUTCOME_CHOICES } from './filter-values';
export { NewCaseDialog } from './new-case-dialog';
export { NewPrecautionFor } from './person-dialogs';
export { useCaseList } from './use-case-list';
