import { queries } from '../../domain/registry';
import { accountCalls } from '../accounts/account-calls';
import { changePasswordCall } from '../accounts/change-password';
import { adapterQueries } from '../adapters';
import { floorMapCalls } from '../adapters/floor-map';
import { providerCalls } from '../single-sign-on/provider-calls';
import { auditCalls } from '../audit-trail/audit-calls';
import { deviceCalls } from '../devices/device-calls';
import { heldEntryCalls } from '../devices/held-entries';
import type { ServedCall } from './call-routes';
import { serveQuery } from './serve-query';

/** Every declared call that is not a command. */
export const servedCalls: ServedCall[] = [
  ...[...queries.values(), ...adapterQueries].map(serveQuery),
  changePasswordCall,
  ...providerCalls,
  ...accountCalls,
  ...deviceCalls,
  ...heldEntryCalls,
  ...auditCalls,
  ...floorMapCalls,
];
