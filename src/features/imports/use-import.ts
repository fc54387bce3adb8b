import { useState } from 'react';
import { useJob } from '../../device/hooks/use-job';
import { useServerAction } from '../../device/hooks/use-server';
import { beginImport } from '../../domain/begin-import';
import type { ImportOffer } from '../../domain/core/define-area';
import { addPart, getRun, PART_BYTES, runImport, type ImportPreview } from '../../domain/imports/import-calls';
import type { ImportOptions } from '../../domain/spreadsheets/options';
import { checkFileSize } from '../../domain/spreadsheets/tables/limits';

const PATIENCE_MS = 120_000;

function base64Of(part: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).replace(/^data:.*?(,|$)/, '')));
    reader.addEventListener('error', () => reject(new Error('This file could not be opened.')));
    reader.readAsDataURL(part);
  });
}

interface State {
  id?: string;
  kind?: ImportOffer;
  fileName?: string;
  options: ImportOptions;
  /** The share that has been uploaded, while that is going on. */
  sent?: number;
  run?: { jobId?: string; dryRun: boolean };
  /** The last check's findings, which stay on screen during the next. */
  earlier?: ImportPreview;
  failure?: string;
}

export interface Import extends Pick<State, 'kind' | 'fileName' | 'options' | 'failure'> {
  preview: ImportPreview | undefined;
  jobId: string | undefined;
  working: { label: string; done: number } | undefined;
  saved: boolean;
  choose: (kind: ImportOffer, file: File) => void;
  change: (options: ImportOptions) => void;
  save: () => void;
  reset: () => void;
}

/** For the parts of the page that ask about a file. */
export interface Asking {
  preview: ImportPreview;
  options: ImportOptions;
  onChange: (changes: ImportOptions) => void;
}

/** Every change of the options checks the file again, so what is on screen is what Import will do. */
export function useImport(onSaved: () => void): Import {
  const [begin, send, start] = [
    useServerAction(beginImport),
    useServerAction(addPart, PATIENCE_MS),
    useServerAction(runImport),
  ];
  const [state, setState] = useState<State>({ options: {} });
  const { id, run, sent, options } = state;
  const { job, error } = useJob(getRun, run?.jobId, {
    everyMs: 500,
    failures: 10,
    onEnd: () => !run?.dryRun && onSaved(),
  });
  const preview = job?.result ?? state.earlier;
  const fail = ({ message }: Error): void =>
    setState((now) => ({ ...now, sent: undefined, run: undefined, failure: message }));

  async function startRun(
    importId: string | undefined,
    chosen: ImportOptions,
    dryRun: boolean,
    earlier?: ImportPreview,
  ): Promise<void> {
    const own = { dryRun };
    setState((now) => ({
      ...now,
      id: importId,
      options: chosen,
      run: own,
      earlier,
      sent: undefined,
      failure: undefined,
    }));
    const { jobId } = await start({ id: importId, options: chosen, dryRun });
    setState((now) => (now.run === own ? { ...now, run: { dryRun, jobId } } : now));
  }

  async function upload(kind: ImportOffer, file: File): Promise<void> {
    setState({ kind, fileName: file.name, options: {}, sent: 0 });
    checkFileSize(file.size);
    const begun = await begin({ kind: kind.name, fileName: file.name.slice(0, 250) });
    for (let number = 0; number === 0 || number * PART_BYTES < file.size; number++) {
      await send({
        ...begun,
        number,
        content: await base64Of(file.slice(number * PART_BYTES, (number + 1) * PART_BYTES)),
      });
      setState((now) => ({ ...now, sent: ((number + 1) * PART_BYTES) / file.size }));
    }
    await startRun(begun.id, {}, true);
  }

  const isRunning = run && !error && (job?.status ?? 'IN_PROGRESS') === 'IN_PROGRESS';
  const running = isRunning ? { label: run.dryRun ? 'Checking' : 'Importing', done: job?.progress ?? 0 } : undefined;
  return {
    ...state,
    preview,
    jobId: job?.result ? job.jobId : undefined,
    failure: state.failure ?? job?.error ?? error,
    working: sent === undefined ? running : { label: 'Uploading', done: sent },
    saved: run?.dryRun === false && Boolean(job?.result?.counts),
    choose: (kind, file) => void upload(kind, file).catch(fail),
    change: (changes) => void startRun(id, { ...options, ...changes }, true, preview).catch(fail),
    save: () => void startRun(id, options, false, preview).catch(fail),
    reset: () => setState({ options: {} }),
  };
}
