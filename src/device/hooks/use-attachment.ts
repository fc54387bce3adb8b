import { useEffect, useState } from 'react';
import { withPdfWorker } from '../pdf-worker';
import { useSession, useSessionState } from '../session';
import { useOpenFile } from './use-file';

export interface Attachment {
  /** Null if the device lacks it and the server cannot be reached. */
  file: Blob | null;
  /** Addresses of pictures of its first pages. None if it cannot be drawn. */
  pictures: string[];
  pagesLeft: number;
}

async function picturesOf(file: Blob, signal: AbortSignal): Promise<{ pages: Blob[]; total: number }> {
  if (file.type !== 'application/pdf')
    return file.type.startsWith('image/') ? { pages: [file], total: 1 } : { pages: [], total: 0 };
  const bytes = new Uint8Array(await file.arrayBuffer());
  return withPdfWorker(({ drawPages }) => drawPages(bytes), signal).catch(() => ({ pages: [], total: 0 }));
}

/** A document from the device, or else from the server. Undefined while it is on its way. */
export function useAttachment(hash: string): Attachment | undefined {
  const [{ data }, held] = [useSession(), useOpenFile(hash)];
  const isOffline = useSessionState((state) => state.link === 'offline');
  const [attachment, setAttachment] = useState<Attachment>();
  const hasFile = Boolean(attachment?.file);

  useEffect(() => {
    if (hasFile) return undefined;
    const stopped = new AbortController();
    async function load(): Promise<void> {
      const sent =
        held || isOffline ? undefined : (await data.send({ method: 'GET', path: `/api/files/${hash}` }))?.file;
      const file = sent ? new Blob([new Uint8Array(sent.bytes)], { type: sent.type }) : ((await held?.()) ?? null);
      const { pages, total } = file ? await picturesOf(file, stopped.signal) : { pages: [], total: 0 };
      if (!stopped.signal.aborted)
        setAttachment({
          file,
          pictures: pages.map((page) => URL.createObjectURL(page)),
          pagesLeft: total - pages.length,
        });
    }
    void load().catch(() => setAttachment({ file: null, pictures: [], pagesLeft: 0 }));
    return () => stopped.abort();
    // oxlint-disable-next-line exhaustive-deps -- `held` is a new function each time.
  }, [data, hash, Boolean(held), isOffline, hasFile]);

  useEffect(() => () => attachment?.pictures.forEach((picture) => URL.revokeObjectURL(picture)), [attachment]);
  return attachment;
}
