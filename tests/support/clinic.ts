import { presets } from '../../src/domain/accounts/presets';
import { createFacility } from '../../src/domain/places/create-facility';
import { setUpOrganization } from '../../src/domain/set-up/set-up';
import { saveAccount } from '../../src/server/accounts/accounts';
import { hashPassword } from '../../src/server/accounts/passwords';
import { perform } from '../../src/server/commits/executor';

/**
 * A small fictional organisation with no people in it.
 * Facility 1, Toronto: unit 1 "East" (beds 1 to 3: 101-A, 101-B, 102-A) and unit 2 "West" (bed 4: 201-A).
 * Facility 2, Vancouver: unit 3 "East" (beds 5 and 6: 1-A, 1-B).
 */
const facilities = [
  {
    id: 1,
    displayText: 'Test Lodge',
    type: 'LTC',
    timeZone: 'America/Toronto',
    category: 'Ontario',
    subCategory: 'Central',
    units: [
      {
        displayText: 'East',
        code: 'E',
        rooms: [
          { displayText: '101', beds: ['A', 'B'] },
          { displayText: '102', beds: ['A'] },
        ],
      },
      { displayText: 'West', code: 'W', rooms: [{ displayText: '201', beds: ['A'] }] },
    ],
  },
  {
    id: 2,
    displayText: 'Test Harbour',
    type: 'RET',
    timeZone: 'America/Vancouver',
    category: 'British Columbia',
    units: [{ displayText: 'East', code: 'E', rooms: [{ displayText: '1', beds: ['A', 'B'] }] }],
  },
];

const user = (username, roles, facilityIds) => ({ username, name: `Test ${username}`, roles, facilityIds });

export const users = {
  admin: user('admin', presets.administrator, [1, 2]),
  nurse: user('nurse', presets.nurse, [1]),
  colleague: user('colleague', presets.nurse, [1]),
  outsider: user('outsider', presets.nurse, [2]),
  observer: user('observer', presets.observer, [1]),
  viewer: user('viewer', presets.viewer, [1]),
};

export const PASSWORD = 'a test password';
const passwordHash = hashPassword(PASSWORD);

export async function saveUser(sql, account) {
  await saveAccount(sql, { user: account, passwordHash: await passwordHash });
}

export async function setUpClinic(database, settings = {}) {
  const at = '2026-01-01T12:00:00.000Z';
  const occasion = { user: users.admin, enteredAt: at, receivedAt: at, queued: false };
  await database.write(async (sql) => {
    for (const account of Object.values(users)) await saveUser(sql, account);
    await perform(
      sql,
      setUpOrganization,
      { organizationName: 'Test Homes', complianceEnabled: true, ...settings },
      occasion,
    );
    for (const facility of facilities) await perform(sql, createFacility, facility, occasion);
  });
}
