import { useRef } from 'react';
import { v7 } from 'uuid';
import { useCommand } from '../../device/hooks/use-command';
import { Problem } from '../../domain/core/problem';
import { describeOutcome, type Action } from '../../domain/hand-hygiene/observation';
import { deleteObservation, recordObservations } from '../../domain/hand-hygiene/observation-commands';
import { offered, textOf } from '../../domain/lists/pick-lists';
import type { Unit } from '../../domain/places/places';
import { whyNotSaved } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';
import { secondsOn } from './timing';
import type { Followed, WalkStore } from './use-walk';

const UNDO_DEPTH = 50;

interface Recording {
  observe: (action: Action, worker: Followed, assignedName: string | undefined) => void;
  undo: () => void;
  finish: () => void;
}

export function useRecording(
  unit: Unit,
  { latest, change }: Omit<WalkStore, 'walk'>,
  say: (words: string, failed?: boolean) => void,
): Recording {
  const { settings, workerTypes, moments, customTypes } = useWorkplace();
  const [record, remove] = [useCommand(recordObservations), useCommand(deleteObservation)];

  // Taps take effect one after another, so that each Undo finds what the tap before it left.
  const turns = useRef(Promise.resolve());
  function inTurn(work: () => Promise<void> | void): void {
    turns.current = turns.current.then(work);
  }

  const without = (id: string): string[] => latest().ownIds.filter((own) => own !== id);

  return {
    observe(action, { workerTypeId, momentIds, customTypeIds, timer }, assignedName) {
      const outcome = { outcome: action, seconds: secondsOn(timer, Date.now()) };
      const [moment, ...otherMoments] = momentIds;
      const words = [
        describeOutcome(outcome),
        textOf(workerTypes, workerTypeId ?? 0),
        momentIds.length > 1 ? `${momentIds.length} moments` : textOf(moments, moment ?? 0),
      ].join(' · ');
      const observation = {
        id: v7(),
        facilityId: unit.facilityId,
        unitId: unit.id,
        workerType: workerTypeId,
        assignedName,
        moment,
        otherMoments,
        outcome,
        customTypes: offered(customTypes).map(({ id, displayText }) => ({
          type: displayText,
          checked: customTypeIds.includes(id),
        })),
        minimumSeconds: settings.handHygieneMinimumSeconds,
      };
      inTurn(async () => {
        const { id } = observation;
        // Before the save, so that a reload between the two cannot lose it from the walk.
        change({ ownIds: [...latest().ownIds, id] });
        try {
          await record({ observations: [observation] });
          change({
            recorded: [...latest().recorded, { id, words }].slice(-UNDO_DEPTH),
          });
          say(`Saved: ${words}`);
        } catch (error) {
          change({ ownIds: without(id) });
          say(`Not saved: ${words}. ${whyNotSaved(error)}`, true);
        }
      });
    },
    undo: () =>
      inTurn(async () => {
        const last = latest().recorded.at(-1);
        if (!last) return;
        try {
          await remove({ id: last.id, seenRevision: last.revision ?? 1 });
          change({ recorded: latest().recorded.slice(0, -1), ownIds: without(last.id) });
          say(`Taken back: ${last.words}`);
        } catch (error) {
          const edited = error instanceof Problem && error.code === 'conflict';
          // It would otherwise stand in the way of every earlier one.
          if (edited) change({ recorded: latest().recorded.slice(0, -1) });
          const why = edited ? 'It has been edited since, so delete it under Hand Hygiene.' : whyNotSaved(error);
          say(`Not taken back: ${last.words}. ${why}`, true);
        }
      }),
    finish: () => inTurn(() => change(latest().ownIds.length > 0 ? { endedAt: Date.now() } : { startedAt: null })),
  };
}
