import { callServer } from '../../device/network/call-server';
import { httpTransport } from '../../device/network/transport';
import { doorway } from '../../device/session';
import { firstRunRoutes } from '../../domain/set-up/first-run';

/** Making the demo's year of history can take a slow server a minute. */
const patientTransport = httpTransport(doorway.apiBase, 180_000);

export function askServer(call: keyof typeof firstRunRoutes, input: object = {}): Promise<unknown> {
  return callServer(patientTransport, firstRunRoutes[call], input);
}
