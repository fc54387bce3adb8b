import type { Sql } from '../database/tables';
import { fromCurrent } from './current-data';
import { carryHeldWork, readHeldWork, type CarriedWork } from './held-work';
import { installationOf, merged, readKeyFile, readKeyring, saveKeyring } from './keyring';
import { carryAccounts, carryDevices, Changed } from './later-access';
import { carryAlertChoices } from './later-alerts';
import { carryEvents } from './later-events';

export interface Carried extends CarriedWork {
  /** How many later audit events were kept. */
  events: number;
  /** False when the replaced data could not be read, in whole or in part. */
  isAccessCarried: boolean;
  /** Administrators whose deactivation or loss of rights was not carried. */
  spared: string[];
  keyEndsIn: string | undefined;
}

/** An old backup must not bring back a recovery key that has since been lost or replaced. */
async function carryKeys(sql: Sql, folder: string, installation: string): Promise<string | undefined> {
  const here = merged(await readKeyFile(folder), (await fromCurrent(folder, readKeyring)) ?? []);
  const keyring = merged(
    here.filter((generation) => generation.installation === installation),
    await readKeyring(sql),
  ).toSorted((a, b) => Number(Boolean(a.recovery)) - Number(Boolean(b.recovery)));
  await saveKeyring(sql, keyring);
  return keyring.at(-1)?.recovery?.endsIn;
}

/** Into a backup that is being restored, from the data in `folder`. Another organisation's, or the demo's, gives nothing. */
export async function carryOver(sql: Sql, folder: string): Promise<Carried> {
  const installation = await installationOf(sql);
  const isSame = (await fromCurrent(folder, installationOf)) === installation;
  // Each part is read by itself, because damage to one table need not reach another.
  const from = async <Result>(read: (replaced: Sql) => Promise<Result>): Promise<Result | undefined> =>
    isSame ? fromCurrent(folder, read) : undefined;
  const changed = new Changed();
  let events = 0;
  const isTrailWhole = await from((replaced) =>
    carryEvents(replaced, sql, (event) => {
      changed.note(event);
      events++;
    }).then(() => true),
  );
  const spared = await from((replaced) => carryAccounts(replaced, sql, changed));
  const hasDevices = await from((replaced) => carryDevices(replaced, sql, changed).then(() => true));
  await from((replaced) => carryAlertChoices(replaced, sql));
  return {
    events,
    isAccessCarried: Boolean(isTrailWhole && spared && hasDevices),
    spared: spared ?? [],
    keyEndsIn: await carryKeys(sql, folder, installation),
    ...(await carryHeldWork(sql, (await from(readHeldWork)) ?? [])),
  };
}
