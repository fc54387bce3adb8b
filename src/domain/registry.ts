import { addDeficiency, deleteDeficiency, updateDeficiency } from './action-plans/deficiency-commands';
import { draftFromTemplates } from './action-plans/draft';
import { createPlan, deletePlan, updatePlan } from './action-plans/plan-commands';
import { getPlan, searchPlans } from './action-plans/plan-queries';
import { planReport } from './action-plans/plan-report';
import { analyses } from './analysis/analyses';
import { committeeReport } from './analysis/committee-report';
import { immunizationCoverage } from './analysis/immunization-rates';
import { generateChart, regenerateChart, sendMessage } from './assistant/chart-commands';
import { drawChart } from './assistant/draw';
import { chartHistory, viewChart } from './assistant/saved-chart';
import { createCase } from './cases/create-case';
import { createCases } from './cases/create-cases';
import { casesExport, surveillanceReport } from './cases/exports';
import { listPrecautions } from './cases/list-precautions';
import { mergeCases } from './cases/merge-cases';
import { listOutcomes } from './cases/outcomes';
import { addPrecautions, deletePrecaution, updatePrecaution } from './cases/precaution-commands';
import { reopenCase } from './cases/reopen-case';
import { resolveCase } from './cases/resolve-case';
import { getCase, searchCases } from './cases/search-cases';
import { changeSite, saveSymptoms, updateCase, validateCase } from './cases/update-case';
import { listStays } from './census/list-stays';
import { openRecords } from './census/open-records';
import { censusOn, residentDays } from './census/resident-days';
import { assignBed, correctStay, deleteStay, dischargeResident, recordStay, unassignBed } from './census/stay-commands';
import type { Command } from './core/command';
import type { Query } from './core/query';
import { registryOf } from './core/registry-of';
import { correctEmployment, deleteEmployment, recordEmployment } from './employment/employment-commands';
import { listEmployment } from './employment/list-employment';
import { staffExport } from './employment/staff-export';
import { floorExport } from './floor-map/export-floor';
import { placeBed, setPlan } from './floor-map/plan-commands';
import { readFloor } from './floor-map/read-floor';
import { complianceReport, complianceSummary } from './hand-hygiene/compliance-report';
import { complianceExport, observationsExport } from './hand-hygiene/exports';
import { listObservations, listObservers } from './hand-hygiene/list-observations';
import { deleteObservation, recordObservations, updateObservation } from './hand-hygiene/observation-commands';
import { quotaProgress, setQuota } from './hand-hygiene/quotas';
import { seasonDoses, vaccineCampaign } from './immunizations/campaign';
import {
  deleteImmunization,
  recordImmunization,
  recordImmunizations,
  updateImmunization,
} from './immunizations/immunization-commands';
import { immunizationsExport, listImmunizations } from './immunizations/list-immunizations';
import { recordLabs, updateLabs } from './labs/batch-commands';
import { labsExport, labSummaryExport } from './labs/exports';
import { deleteLab, recordLab, updateLab } from './labs/lab-commands';
import { labSummary, listBatches, listLabIds, listLabs } from './labs/list-labs';
import { confirmReport } from './labs/reports/confirm-report';
import { checkResults, earlierResults } from './labs/reports/earlier-results';
import { countReviews, getReport, waitingReports } from './labs/reports/list-reports';
import { forgetWording, listWordings } from './labs/reports/wordings';
import { addEntry, getList, moveEntry, updateEntry } from './lists/entries';
import { listCaseMerges, listPeopleMerges, previewCaseMerge, previewPeopleMerge } from './merges/previews';
import { unmergeCases } from './merges/unmerge-cases';
import { unmergePeople } from './merges/unmerge-people';
import { addCaseNote, deleteCaseNote } from './notes/case-notes';
import { addPersonNote, deletePersonNote, listPersonNotes } from './notes/person-notes';
import { saveChecklist } from './outbreaks/checklist';
import { listOutbreakConfigs, saveOutbreakConfig } from './outbreaks/config-calls';
import { dismissSignal } from './outbreaks/dismissal';
import { outbreakSummary } from './outbreaks/epi-curve';
import { closingSummary, lineListExport, outbreakRecordExport, outbreaksExport } from './outbreaks/exports';
import { outbreakFigures } from './outbreaks/figures';
import { lineList, markLineListSent } from './outbreaks/line-list';
import { declareOutbreak, deleteOutbreak, linkCase, unlinkCase, updateOutbreak } from './outbreaks/outbreak-commands';
import { allOutbreaks, getOutbreak, searchOutbreaks } from './outbreaks/search-outbreaks';
import { listDismissals, outbreakSignals } from './outbreaks/signals';
import { createPerson } from './people/create-person';
import { mergePeople } from './people/merge-people';
import { listProviders } from './people/providers';
import { saveFlag } from './people/save-flag';
import { getPerson, searchPeople } from './people/search-people';
import { lastStaffId } from './people/staff-ids';
import { personTimeline } from './people/timeline';
import { updatePerson } from './people/update-person';
import { createFacility } from './places/create-facility';
import { addRooms, updateRoom } from './places/rooms';
import { createUnit, updateUnit } from './places/units';
import { renameCategory, updateFacility } from './places/update-facility';
import { ppeChecklist } from './ppe/checklist';
import { ppeAuditsExport, ppeComplianceExport } from './ppe/exports';
import { ppeInformation } from './ppe/information';
import { deletePpeAudit, recordPpeAudit, updatePpeAudit } from './ppe/ppe-commands';
import { listPpeObservers, ppeCompliance, searchPpeAudits } from './ppe/ppe-queries';
import { referenceQuery } from './reference/reference';
import { reportGaps } from './reference/report-gaps';
import { residentDaysGrid, residentDaysTemplate } from './resident-days/grid';
import { saveResidentDays } from './resident-days/typed-days';
import { todaysRound } from './round/todays-round';
import { setUpOrganization } from './set-up/set-up';
import { getContacts, saveContacts } from './settings/contacts';
import { updateSettings } from './settings/update-settings';
import { listTreatments } from './treatments/list-treatments';
import { stewardship } from './treatments/stewardship';
import { timeOutReport } from './treatments/time-out-report';
import { deleteTreatment, recordTimeOut, recordTreatment, updateTreatment } from './treatments/treatment-commands';

/** Every command and query. Routes, OpenAPI and replay derive from these lists. */

export const commands = registryOf<Command>(
  [
    setUpOrganization,
    updateSettings,
    saveContacts,
    createFacility,
    updateFacility,
    renameCategory,
    createUnit,
    updateUnit,
    addRooms,
    updateRoom,
    addEntry,
    updateEntry,
    moveEntry,
    createPerson,
    updatePerson,
    saveFlag,
    mergePeople,
    unmergePeople,
    addPersonNote,
    deletePersonNote,
    recordStay,
    assignBed,
    unassignBed,
    dischargeResident,
    correctStay,
    deleteStay,
    recordEmployment,
    correctEmployment,
    deleteEmployment,
    recordImmunization,
    recordImmunizations,
    updateImmunization,
    deleteImmunization,
    createCase,
    createCases,
    resolveCase,
    reopenCase,
    updateCase,
    saveSymptoms,
    changeSite,
    validateCase,
    mergeCases,
    unmergeCases,
    addCaseNote,
    deleteCaseNote,
    addPrecautions,
    updatePrecaution,
    deletePrecaution,
    recordLab,
    updateLab,
    deleteLab,
    recordLabs,
    updateLabs,
    confirmReport,
    forgetWording,
    checkResults,
    recordTreatment,
    updateTreatment,
    recordTimeOut,
    deleteTreatment,
    declareOutbreak,
    updateOutbreak,
    saveChecklist,
    linkCase,
    unlinkCase,
    markLineListSent,
    deleteOutbreak,
    dismissSignal,
    saveOutbreakConfig,
    recordObservations,
    updateObservation,
    deleteObservation,
    setQuota,
    recordPpeAudit,
    updatePpeAudit,
    deletePpeAudit,
    saveResidentDays,
    createPlan,
    updatePlan,
    deletePlan,
    addDeficiency,
    updateDeficiency,
    deleteDeficiency,
    generateChart,
    sendMessage,
    regenerateChart,
    setPlan,
    placeBed,
  ],
  (command) => command.name,
);

export const queries = registryOf<Query>(
  [
    referenceQuery,
    getContacts,
    getList,
    reportGaps,
    searchPeople,
    getPerson,
    lastStaffId,
    listProviders,
    listPersonNotes,
    personTimeline,
    listStays,
    openRecords,
    listEmployment,
    staffExport,
    censusOn,
    residentDays,
    listImmunizations,
    immunizationsExport,
    vaccineCampaign,
    seasonDoses,
    searchCases,
    listOutcomes,
    listPrecautions,
    getCase,
    casesExport,
    surveillanceReport,
    listLabs,
    listBatches,
    listLabIds,
    labSummary,
    waitingReports,
    getReport,
    countReviews,
    listWordings,
    earlierResults,
    labsExport,
    labSummaryExport,
    previewPeopleMerge,
    listPeopleMerges,
    previewCaseMerge,
    listCaseMerges,
    listTreatments,
    stewardship,
    timeOutReport,
    searchOutbreaks,
    allOutbreaks,
    getOutbreak,
    outbreakSummary,
    outbreakFigures,
    lineList,
    outbreakSignals,
    listDismissals,
    listOutbreakConfigs,
    outbreaksExport,
    outbreakRecordExport,
    lineListExport,
    closingSummary,
    listObservations,
    listObservers,
    complianceReport,
    complianceSummary,
    complianceExport,
    observationsExport,
    quotaProgress,
    ppeChecklist,
    ppeCompliance,
    searchPpeAudits,
    listPpeObservers,
    ppeComplianceExport,
    ppeAuditsExport,
    ppeInformation,
    ...analyses.flatMap(({ page, workbook }) => [page, workbook]),
    immunizationCoverage,
    committeeReport,
    residentDaysGrid,
    residentDaysTemplate,
    todaysRound,
    searchPlans,
    getPlan,
    draftFromTemplates,
    planReport,
    chartHistory,
    viewChart,
    drawChart,
    readFloor,
    floorExport,
  ],
  (query) => query.name,
);
