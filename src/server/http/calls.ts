import { queries } from '../../domain/registry';
import { accountCalls } from '../accounts/account-calls';
import { changePasswordCall } from '../accounts/change-password';
import { adapterQueries } from '../adapters';
import { floorMapCalls } from '../adapters/floor-map';
import { providerCalls } from '../single-sign-on/provider-calls';
import { auditCalls } from '../audit-trail/audit-calls';
import { generateCall } from '../compliance/generate-call';
import { deviceCalls } from '../devices/device-calls';
import { heldEntryCalls } from '../devices/held-entries';
import { modelCalls } from '../language-model/model-calls';
import type { ServedCall } from './call-routes';
import { serveQuery } from './serve-query';

/** Every declared call that is not a command. */
export const servedCalls: ServedCall[] = [
  ...[...queries.values(), ...adapterQueries].map(serveQuery),
  changePasswordCall,
  ...providerCalls,
  ...modelCalls,
  generateCall,
  ...accountCalls,
  ...deviceCalls,
  ...heldEntryCalls,
  ...auditCalls,
  ...floorMapCalls,
];
