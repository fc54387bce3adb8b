import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { version } from '../../package.json';
import { StoredDrafts } from '../../src/device/storage/stored-drafts';
import { commands } from '../../src/domain/all-handlers';
import { recordTypes } from '../../src/domain/catalogue';
import { updatePerson } from '../../src/domain/people/update-person';
import { snapshot } from '../../src/server/backups/back-up';
import { openDataFolder } from '../../src/server/backups/open-data-folder';
import { databaseFile } from '../../src/server/database/data-folder';
import { exampleIds, examples, prepareForExamples } from '../api/command-examples';
import { accepted, openWard } from '../api/ward';
import { saveUser, setUpClinic, users } from '../support/clinic';
import { spelledRequest } from '../support/on-the-wire';
import { photoOf } from '../support/photos';
import { dumpStorage, emptyStorage } from './browser-storage';
import { folderOf, scratchFolder, tabletOver } from './release';

const NOW = '2026-03-10T15:00:00.000Z';

/** The same work, about other people in other beds. */
const renumber = (input) =>
  JSON.parse(
    JSON.stringify(input)
      .replaceAll('-7000-8000-', '-7000-9000-')
      .replace(/"00([78])"/g, '"10$1"')
      .replace(/"bedId":([12])/g, (_, bed) => `"bedId":${Number(bed) + 2}`),
  );

test(`freezes what version ${version} stores and serves`, async () => {
  // It fails if the folder exists: a release is frozen once.
  mkdirSync(folderOf(version));
  const keep = (name, content) => writeFileSync(join(folderOf(version), `${name}.gz`), gzipSync(content, { level: 9 }));
  vi.setSystemTime(NOW);
  const folder = scratchFolder();
  const database = await openDataFolder(folder);
  await setUpClinic(database);
  const ward = await openWard({ given: database, now: NOW });
  await database.write((sql) => saveUser(sql, { ...users.admin, facilityIds: [1, 2, 3] }));
  await prepareForExamples(ward);
  const work = Object.entries(examples)
    .slice(1)
    .map(([name, input]) => [commands.get(name), input]);
  for (const [command, input] of work) {
    const { method, path, body } = spelledRequest(command, input);
    await accepted(ward.admin[method.toLowerCase()](path, body));
  }
  await accepted(ward.admin.post('/api/lists/customTypes', { displayText: 'Gloves' }));
  await ward.hire({ providerType: 'Yes' });
  await ward.observe(Array.from({ length: 120 }, () => ({})));
  await prepareForExamples(ward, renumber);

  const storage = emptyStorage();
  const tablet = await tabletOver(storage, ward, { connected: true });
  await tablet.pull();
  const savePhoto = (id, photo) => tablet.save(updatePerson, { id, photo: photo.hash }, NOW, [photo]);
  await savePhoto(exampleIds.personId, photoOf('sent'));
  await tablet.sync();
  for (const [command, input] of work) if (!command.onlineOnly) await tablet.save(command, renumber(input));
  await savePhoto(renumber(exampleIds.personId), photoOf('unsent'));
  const draft = { firstName: 'Half typed' };
  (await StoredDrafts.load(tablet.account)).set('form', draft);

  const records = {};
  for (const type of recordTypes.values()) records[type.kind] = await tablet.records(type);
  expect(Object.keys(records).filter((kind) => records[kind].length === 0)).toEqual([]);
  const unsent = (await tablet.outbox()).map(({ id }) => id);
  keep('tablet.json', await dumpStorage(storage));
  keep('tablet-contents.json', JSON.stringify({ now: NOW, records, unsent, draft }));
  keep('openapi.json', JSON.stringify(await accepted(ward.anonymous.get('/api/openapi.json'))));
  await snapshot(database, join(folder, 'backup'));
  keep('backup.sqlite', readFileSync(join(folder, 'backup')));
  await database.close();
  keep('wardlight.sqlite', readFileSync(databaseFile(folder)));
});
