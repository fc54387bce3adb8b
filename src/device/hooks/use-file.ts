import { useLiveQuery } from 'dexie-react-hooks';
import { useSession } from '../session';
import { unsealBytes } from '../storage/seal';
import { toDataUrl } from '../data-url';

/** An address for a file that the device holds; undefined until it has been downloaded. */
export function useFile(hash: string | null): string | undefined {
  const { account } = useSession();
  return useLiveQuery(async () => {
    const file = hash ? await account.database.watch('files').get(hash) : undefined;
    return file && toDataUrl({ type: file.type, bytes: unsealBytes(account.dataKey, file.sealed) });
  }, [account, hash]);
}
