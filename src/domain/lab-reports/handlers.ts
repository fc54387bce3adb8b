export { confirmReport } from './confirm-report';
export { checkResults, earlierResults } from './earlier-results';
export { countReviews, getReport, waitingReports } from './list-reports';
export { forgetWording, listWordings } from './wordings';
export { labReportWords } from './words';
