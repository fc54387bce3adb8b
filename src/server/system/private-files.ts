import { chmod, chown, mkdir, mkdtemp, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HOUR_MS } from '../../domain/time/instants';

/** Files that hold residents' data or keys are for the server's user alone. */
export const PRIVATE_FILE = { mode: 0o600 };

const SCRATCH = 'wardlight-scratch-';
const ABANDONED_AFTER_MS = 6 * HOUR_MS;

/** What root makes in the server's folder, the server must still be able to open. */
export async function giveToOwnerOfFolder(path: string): Promise<void> {
  const { uid, gid } = await stat(dirname(path));
  if (process.getuid?.() === 0) await chown(path, uid, gid).catch(ifNotOursToChange);
}

/** A network share, or a file of another user's, can refuse a new mode or owner. Another process may have removed it. */
function ifNotOursToChange(error: NodeJS.ErrnoException): void {
  if (!/^(EPERM|EACCES|ENOTSUP|EROFS|ENOENT)$/.test(error.code ?? '')) throw error;
}

export async function makePrivateFolder(folder: string): Promise<void> {
  if (await mkdir(folder, { recursive: true, mode: 0o700 })) await giveToOwnerOfFolder(folder);
}

/** Closes Wardlight's files to other users. So too their folder, unless it is shared like /tmp, or is not their owner's. */
export async function closeToOthers(folder: string): Promise<void> {
  const STICKY = 0o1000;
  try {
    const { uid, mode } = await stat(folder);
    let isOwn = !(mode & STICKY);
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (!entry.isFile() || !entry.name.startsWith('wardlight')) continue;
      const path = join(folder, entry.name);
      await chmod(path, PRIVATE_FILE.mode).catch(ifNotOursToChange);
      isOwn &&= ((await stat(path).catch(() => undefined))?.uid ?? uid) === uid;
    }
    if (isOwn) await chmod(folder, 0o700);
  } catch (error) {
    ifNotOursToChange(error as NodeJS.ErrnoException);
  }
}

export async function flush(path: string): Promise<void> {
  // Windows cannot open a folder, and has no need to.
  const handle = await open(path).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** The file is whole and on disk, or is as it was. */
export async function writeWhole(path: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await writeFile(partial, content, PRIVATE_FILE);
    await giveToOwnerOfFolder(partial);
    await flush(partial);
    await rename(partial, path);
    await flush(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
}

/** Removes what a process that was killed left behind. */
export async function sweepScratch(folder: string): Promise<void> {
  for (const name of (await readdir(folder).catch(() => [])).filter((each) => each.startsWith(SCRATCH))) {
    const changed = (await stat(join(folder, name)).catch(() => undefined))?.mtimeMs ?? Infinity;
    if (Date.now() - changed > ABANDONED_AFTER_MS)
      await rm(join(folder, name), { recursive: true, force: true }).catch(ifNotOursToChange);
  }
}

/** A place for an unencrypted copy of the data: in the data folder, and only while the work lasts. */
export async function withScratchFile<Result>(data: string, work: (path: string) => Promise<Result>): Promise<Result> {
  await makePrivateFolder(data);
  const scratch = await mkdtemp(join(data, SCRATCH));
  try {
    return await work(join(scratch, 'copy.sqlite'));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
