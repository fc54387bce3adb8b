export { ReportNotices } from './report-notices';
export { NeedsServer } from './needs-server';
