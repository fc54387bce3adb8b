import { found } from '../../domain/core/store';
import { unsealBytes } from '../../domain/sync/seal';
import { toDataUrl } from '../data-url';
import { useSession } from '../session';
import { useStored } from './use-stored';

/** An address for a file that the device holds; undefined until it has been downloaded. */
export function useFile(hash: string | null): string | undefined {
  const { account } = useSession();
  return useStored(async () => {
    const file = hash ? await account.database.watch('files').get(hash) : undefined;
    return file && toDataUrl({ type: file.type, bytes: unsealBytes(account.dataKey, file.sealed) });
  }, [account, hash]);
}

/** Unseals a large file only when it is asked for. Undefined until it has been downloaded. */
export function useOpenFile(hash: string | null): (() => Promise<Blob>) | undefined {
  const { account } = useSession();
  const isHeld = useStored(
    () =>
      account.database
        .watch('files')
        .where(':id')
        .equals(hash ?? '')
        .count(),
    [account, hash],
  );
  const open = async (): Promise<Blob> => {
    const { type, sealed } = found(await account.database.watch('files').get(hash ?? ''));
    return new Blob([new Uint8Array(unsealBytes(account.dataKey, sealed))], { type });
  };
  return isHeld ? open : undefined;
}
