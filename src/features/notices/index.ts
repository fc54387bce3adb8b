export { ReportNotices } from './report-notices';
export { NeedsServer } from './needs-server';
export { useRecordMark } from './use-record-mark';
