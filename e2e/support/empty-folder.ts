import { join } from 'node:path';
import { test as withDemo } from './fixtures';
import { Server } from './server';

/** Tests whose server starts on an empty data folder. */
export const test = withDemo.extend({
  async server({ scratch }, provide) {
    const server = new Server(join(scratch, 'empty'));
    await server.start([]);
    await provide(server);
    await server.stop();
  },
});

export const ADMINISTRATOR = { username: 'pat.lee', password: 'a long password' };

/** Without its host, because a tablet reaches the server through its own network. */
export const setUpLink = (server) => /\/#\S+/.exec(server.greeting)[0];

/** Sets up one home with one unit of empty beds, and gives its administrator's tablet. */
export async function setUpHome(server, tabletOf, options) {
  const response = await fetch(`${server.url}/api/first-run/organization`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      secret: setUpLink(server).split('=')[1],
      organizationName: 'Elm Homes',
      region: 'Ontario',
      administrator: { ...ADMINISTRATOR, name: 'Pat Lee', confirmPassword: ADMINISTRATOR.password },
      facility: {
        displayText: 'Elm House',
        type: 'LTC',
        timeZone: 'America/Toronto',
        units: [{ displayText: 'First Floor', rooms: [{ displayText: '101', beds: ['A', 'B'] }] }],
      },
    }),
  });
  if (!response.ok) throw new Error(await response.text());
  const tablet = await tabletOf(undefined, options);
  await tablet.signIn(ADMINISTRATOR.username, ADMINISTRATOR.password);
  await tablet.landed();
  await tablet.synced();
  return tablet;
}
