import { accountCalls } from '../accounts/account-calls';
import { changePasswordCall } from '../accounts/change-password';
import { signInMethodCalls } from '../accounts/sign-in-method-calls';
import { generateCall } from '../action-plans/generate-call';
import { servedQueries } from '../adapters';
import { floorMapCalls } from '../adapters/floor-map';
import { auditCalls } from '../audit-trail/audit-calls';
import { backupCalls } from '../backups/backup-calls';
import { deviceCalls } from '../devices/device-calls';
import { heldEntryCalls } from '../devices/held-entries';
import { documentCalls } from '../documents/document-routes';
import { checkCalls } from '../fhir/check-calls';
import { connectionCalls } from '../fhir/connection-calls';
import { syncCalls } from '../fhir/sync-calls';
import { reviewCalls } from '../hl7/review-calls';
import { importCalls } from '../imports/import-calls';
import { modelCalls } from '../language-model/model-calls';
import { secondFactorCalls } from '../second-factor/factor-calls';
import { providerCalls } from '../single-sign-on/provider-calls';
import type { ServedCall } from './call-routes';
import { serveQuery } from './serve-query';

/** Every declared call that is not a command. */
export const servedCalls: ServedCall[] = [
  ...[...servedQueries.values()].map(serveQuery),
  changePasswordCall,
  ...secondFactorCalls,
  ...signInMethodCalls,
  ...providerCalls,
  ...modelCalls,
  generateCall,
  ...documentCalls,
  ...importCalls,
  ...connectionCalls,
  ...syncCalls,
  ...checkCalls,
  ...reviewCalls,
  ...accountCalls,
  ...deviceCalls,
  ...heldEntryCalls,
  ...auditCalls,
  ...backupCalls,
  ...floorMapCalls,
];
