import type { User } from '../../domain/core/user';
import type { Proposal } from '../../domain/inspection-reports/proposal';
import type { Services } from '../http/services';
import { readReportInWorker } from './read-report-in-worker';
import { uploadedFile } from './uploads';

/**
 * The findings in the report that this user uploaded under the key, or undefined when there is no such report.
 * It may take a minute, so call it outside any transaction.
 */
export async function readUpload(
  key: string,
  services: Services,
  user: User,
): Promise<{ hash: string; proposals: Proposal[]; problem: string | null } | undefined> {
  const file = await services.database.read((sql) => uploadedFile(sql, key, user));
  return file && { hash: file.hash, ...(await readReportInWorker(file.bytes)) };
}
