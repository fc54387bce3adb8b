export { ReportNotices } from './report-notices';
