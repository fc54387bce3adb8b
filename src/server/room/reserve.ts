import { randomBytes } from 'node:crypto';
import { appendFileSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FILE } from '../system/private-files';

const SLICE = 1024 * 1024;
const WHOLE = 16 * SLICE;

/**
 * A file that only takes up room. Signing in and the audit of a read must be written, so on a full disk it gives way to
 * them. It goes a slice at a time, or whatever filled the disk would take it all.
 */
export class Reserve {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'wardlight.reserve');
  }

  private get size(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }

  private get free(): number {
    const { bavail, bsize } = statfsSync(this.folder);
    return bavail * bsize;
  }

  /** Giving way never frees this much, so what it gave is not mistaken for room. */
  get hasRoom(): boolean {
    return this.free >= 2 * SLICE;
  }

  giveWay(): void {
    if (this.size > 0 && this.free < SLICE) truncateSync(this.path, Math.max(0, this.size - SLICE));
  }

  /** Call it before a write. It gives a slice if the disk is full, and otherwise takes what the disk can spare. */
  keep(): void {
    try {
      this.giveWay();
      // Not zeros, which a file system that compresses would store in no room at all.
      while (this.size < WHOLE && this.free >= 4 * SLICE) appendFileSync(this.path, randomBytes(SLICE), PRIVATE_FILE);
    } catch {
      // A quota can refuse what the disk has room for. The write itself says whether that matters.
    }
  }
}
