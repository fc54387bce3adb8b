import { accountCalls } from '../account-routes/account-calls';
import { signInMethodCalls } from '../account-routes/sign-in-method-calls';
import { generateCall } from '../action-plans/generate-call';
import { servedQueries } from '../adapters';
import { ownAlertCalls } from '../alerts/own-calls';
import { alertSetupCalls } from '../alerts/setup-calls';
import { auditCalls } from '../audit-trail/audit-calls';
import { backupCalls } from '../backups/backup-calls';
import { deviceCalls } from '../devices/device-calls';
import { heldEntryCalls } from '../devices/held-entries';
import { documentCalls } from '../documents/document-routes';
import { checkCalls } from '../fhir/check-calls';
import { connectionCalls } from '../fhir/connection-calls';
import { syncCalls } from '../fhir/sync-calls';
import { floorMapCalls } from '../files/floor-map-calls';
import { reviewCalls } from '../hl7/review-calls';
import type { ServedCall } from '../http/call-routes';
import { serveQuery } from '../http/serve-query';
import { importCalls } from '../imports/import-calls';
import { modelCalls } from '../language-model/model-calls';
import { changePasswordCall } from '../sign-in/change-password';
import { secondFactorCalls } from '../sign-in/factor-calls';
import { providerCalls } from '../single-sign-on/provider-calls';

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
  ...ownAlertCalls,
  ...alertSetupCalls,
];
