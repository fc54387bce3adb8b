import { useDebouncedCallback } from '@mantine/hooks';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { PlanFields } from '../../domain/action-plans/plan';
import { updatePlan } from '../../domain/action-plans/plan-commands';
import { checksum } from '../../domain/core/staged-store';
import { useDraftState } from '../../ui/forms/use-draft-state';

const PAUSE_MS = 3000;

export interface PlanText {
  /** What has been typed and is not saved yet. It survives a reload or a lock. */
  unsaved: string | undefined;
  failed: boolean;
  type: (html: string) => void;
  save: () => Promise<void>;
  /** Puts a whole text in its place, and keeps the earlier one. */
  replace: (text: string, draftedBy: PlanFields['draftedBy']) => Promise<void>;
  /** Tells it which stored text the editor now shows. */
  shown: (text: string) => void;
}

export function usePlanText({ id, actionplantext }: PlanFields): PlanText {
  const update = useCommand(updatePlan);
  const draft = useDraftState<{ html?: string; seenText?: string }>(`plan-text ${id}`, {});
  const seenText = useRef(draft.values.seenText ?? checksum(actionplantext));
  const [failed, setFailed] = useState(false);
  // One save at a time, so that each knows the text that the one before it left.
  const turn = useRef(Promise.resolve());
  const inTurn = (work: () => Promise<void>): Promise<void> =>
    (turn.current = turn.current.catch(() => undefined).then(work));

  const save = (): Promise<void> =>
    inTurn(async () => {
      const { html } = draft.latest();
      if (html === undefined) return;
      const saved = await update({ id, actionplantext: html, seenText: seenText.current }).catch((error: unknown) => {
        setFailed(true);
        throw error;
      });
      seenText.current = checksum(saved.actionplantext ?? '');
      setFailed(false);
      draft.change(
        draft.latest().html === html ? { html: undefined, seenText: undefined } : { seenText: seenText.current },
      );
    });

  // A failure shows in the status line, and the draft keeps the text.
  const saveSoon = useDebouncedCallback(() => void save().catch(() => undefined), {
    delay: PAUSE_MS,
    flushOnUnmount: true,
  });
  const resume = useEffectEvent(() => draft.latest().html !== undefined && saveSoon());
  useEffect(() => void resume(), []);

  return {
    unsaved: draft.values.html,
    failed,
    save,
    type(html) {
      draft.change({ html, seenText: seenText.current });
      saveSoon();
    },
    async replace(text, draftedBy) {
      await save();
      await inTurn(async () => {
        await update({ id, actionplantext: text, draftedBy });
      });
    },
    shown(text) {
      seenText.current = checksum(text);
    },
  };
}
