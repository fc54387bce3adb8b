import { queries } from '../../domain/registry';
import { adapterQueries } from '../adapters';
import type { ServedCall } from './call-routes';
import { serveQuery } from './serve-query';

/** Every declared call that is not a command. */
export const servedCalls: ServedCall[] = [...[...queries.values(), ...adapterQueries].map(serveQuery)];
