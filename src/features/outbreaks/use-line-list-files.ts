import { useCommand } from '../../device/hooks/use-command';
import { useAsk } from '../../device/hooks/use-query';
import { lineList, markLineListSent, type Line } from '../../domain/outbreaks/line-list';
import type { BuildReport } from '../../domain/reports/report';
import { useDraftState } from '../../ui/forms/use-draft-state';
import { saveAndTell } from '../../ui/notify';

interface LineListFiles {
  /** Wraps an export, to remember what its file holds. */
  noting: (build: BuildReport) => BuildReport;
  /** The last file that was made here, until it is marked as sent. */
  unmarked: { madeAt?: number } | undefined;
  markSent: () => void;
}

/** What is marked as sent is what left in a file, whatever has changed since. */
export function useLineListFiles(id: string): LineListFiles {
  const [ask, mark] = [useAsk(lineList), useCommand(markLineListSent)];
  const { values, latest, change } = useDraftState<{ lines?: Line[]; madeAt?: number }>(`line-list ${id}`, {});
  return {
    noting: (build) => async (options) => {
      let { lines } = await ask({ id });
      // The file reads the records for itself, so it is made again if a case changed meanwhile.
      for (;;) {
        const [file, after] = [await build(options), (await ask({ id })).lines];
        options.signal.throwIfAborted();
        if (JSON.stringify(after) === JSON.stringify(lines)) {
          change({ lines, madeAt: Date.now() });
          return file;
        }
        lines = after;
      }
    },
    unmarked: values.lines && values,
    markSent() {
      const file = latest();
      if (!file.lines) return;
      // Before the save, so that a second tap finds no file.
      change({ lines: undefined });
      const saved = mark({ id, lines: file.lines }).catch((error: unknown) => {
        change(file);
        throw error;
      });
      saveAndTell(saved, 'Line list marked as sent');
    },
  };
}
