import { Unreachable } from '../../src/device/network/api-client';
import { keepFacilities } from '../../src/device/sync/pull';
import { presets } from '../../src/domain/accounts/presets';
import { backUp, restore } from '../support/backups';
import { saveUser, users } from '../support/clinic';
import { optionalEdit, optionalEdits } from './optional-fields';
import { callOnline, decide, saveMade, saveOn } from './user-steps';

const FACILITY_SETS = [[1], [2], [1, 2]];

/** Being asked to sign in is no failure. Nor is being offline, but only if the network did lose something. */
export async function attempt({ network }, device, task) {
  const losses = network.losses;
  try {
    await task();
  } catch (error) {
    if (error.code === 'sign-in-required') device.mustSignIn = true;
    else if (!(error instanceof Unreachable) || network.losses === losses) throw error;
  }
}

const start = (task, world, dice, device) =>
  world.network.start(() => attempt(world, device, () => task(device, dice, world)));

const onSomeDevice = (task) => (world, dice) => start(task, world, dice, dice.pick(world.devices));

/** A few small pages, which may leave the download unfinished, or all that there is. */
async function pull(device, dice, { count }) {
  const limit = dice.chance(0.4) ? dice.between(1, 3) : undefined;
  for (let pages = 0; pages < 3; pages++) {
    const result = await device.pullPage(limit, dice.pick([0, 0, 1, 3]));
    count(`${result} page`);
    if (result !== 'more') return;
  }
}

async function sync(device, dice, world) {
  await device.send();
  await pull(device, dice, world);
}

async function catchUpNetwork({ network }, dice) {
  const late = [
    ...network.paused.map((task) => () => network.resume(task)),
    ...network.strays.map((stray) => () => network.deliverStray(stray)),
  ];
  if (late.length > 0) await dice.pick(late)();
}

function crash({ devices, network, count }, dice) {
  const device = network.paused.length > 0 ? dice.pick(network.paused).device : dice.pick(devices);
  count(network.abandon(device) > 0 ? 'crash in mid-flight' : 'crash at rest');
  device.restart();
}

async function changeScope(world, dice) {
  const { server, devices, count } = world;
  const device = dice.pick(devices);
  const usual = users[device.username];
  // Left to chance, hardly any new record would be unsent when its facility is withdrawn.
  if (dice.chance(0.3)) await saveOn(device, world, dice, 'observation.record');
  const changes = dice.pick([{ facilityIds: dice.pick(FACILITY_SETS) }, { roles: dice.pick(Object.values(presets)) }]);
  await server.database.write((sql) => saveUser(sql, { ...usual, ...changes }));
  count(changes.roles ? 'change of roles' : 'change of facilities');
}

async function keepOtherFacilities({ devices, count }, dice) {
  const device = dice.pick(devices);
  device.wantedFacilityIds = dice.pick(FACILITY_SETS);
  await keepFacilities(device.account, device.wantedFacilityIds);
  count('change of kept facilities');
}

/** To any backup, even one from a history that an earlier restore has already undone. */
async function restoreBackup(world, dice) {
  const backup = dice.pick(world.backups);
  const losesSessions = dice.chance(0.25);
  await restore(world.server, losesSessions ? { ...backup, tokens: [], devices: [] } : backup);
  world.count(losesSessions ? 'restore without sessions' : 'restore');
  if (++world.restores === 2) world.count('second restore');
}

/** Only those whom the app has asked to. A new session runs in a new worker. */
export async function signInAgain({ devices, network, count }) {
  for (const device of devices.filter(({ mustSignIn }) => mustSignIn)) {
    network.abandon(device);
    device.restart();
    device.mustSignIn = false;
    await device.signIn();
    count('new sign-in');
  }
}

/** Two users do the same kind of thing, most likely to one record, and then both sync. */
async function collide(world, dice) {
  const command = dice.pick(['person.update', 'person.update', 'case.resolve']);
  const pair = world.devices.slice(0, 2);
  for (const device of pair) await saveOn(device, world, dice, command);
  for (const device of dice.chance(0.5) ? pair : pair.toReversed()) await start(sync, world, dice, device);
}

const queuedEdits = optionalEdits.filter(({ command }) => !command.onlineOnly);

/** Two users see the same optional values. One clears them, the other changes them, and then both sync. */
async function collideOverBlank(world, dice) {
  const [edit, pair] = [dice.pick(queuedEdits), world.devices.slice(0, 2)];
  const { id } = (await pair[0].records(edit.type)).find(edit.test) ?? {};
  if (id === undefined) return;
  async function type(device, n) {
    const record = (await device.records(edit.type)).find((each) => each.id === id);
    if (record) await saveMade(device, world, dice, optionalEdit(edit, record, n));
  }
  await type(pair[0], 1);
  for (const device of pair) await start(sync, world, dice, device);
  await type(pair[0], null);
  await type(pair[1], 2);
  for (const device of dice.chance(0.5) ? pair : pair.toReversed()) await start(sync, world, dice, device);
}

/** What can happen next, and how often. */
export const steps = {
  save: [30, (world, dice) => saveOn(dice.pick(world.devices), world, dice)],
  collide: [4, collide],
  collideOverBlank: [1, collideOverBlank],
  callOnline: [1, callOnline],
  decide: [16, decide],
  send: [6, onSomeDevice((device) => device.send())],
  pull: [7, onSomeDevice(pull)],
  sync: [14, onSomeDevice(sync)],
  fetchFiles: [1, onSomeDevice((device) => device.files.catchUp())],
  catchUpNetwork: [12, catchUpNetwork],
  crash: [2, crash],
  changeScope: [2, changeScope],
  keepOtherFacilities: [1, keepOtherFacilities],
  backUp: [2, async (world) => world.backups.push(await backUp(world.server))],
  restore: [3, restoreBackup],
  signInAgain: [4, signInAgain],
  outliveAccessTokens: [1, (world) => world.tick(20 * 60_000)],
};
