import { Button, Text } from '@mantine/core';
import { IconArrowBackUp, IconStopwatch } from '@tabler/icons-react';
import { useRef, useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { deleteObservation } from '../../domain/hand-hygiene/delete-observation';
import { ACTIONS, describeOutcome, type Action } from '../../domain/hand-hygiene/observation';
import { recordObservations } from '../../domain/hand-hygiene/record-observations';
import { offered } from '../../domain/organization/pick-lists';
import type { Unit } from '../../domain/organization/places';
import { whyNotSaved } from '../../ui/notify';
import { Page } from '../../ui/page';
import { useWorkplace } from '../../ui/workplace';
import { BigChoices } from './big-choices';
import classes from './observe.module.css';
import { RoundTally } from './round-tally';
import type { RoundStore } from './use-round';
import { useTimer } from './use-timer';

const UNDO_DEPTH = 50;

export function RoundInProgress({
  unit,
  startedAt,
  round,
  latest,
  change,
}: RoundStore & { unit: Unit; startedAt: number }): ReactElement {
  const { places, settings, ...lists } = useWorkplace();
  const [workerTypes, moments] = [offered(lists.workerTypes), offered(lists.moments)];
  const worker = workerTypes.find(({ id }) => id === round.workerTypeId);
  const moment = moments.find(({ id }) => id === round.momentId);
  const record = useCommand(recordObservations);
  const remove = useCommand(deleteObservation);
  const timer = useTimer();
  const [said, setSaid] = useState({ words: '', failed: false, count: 0 });
  const say = (words: string, failed = false): void => setSaid(({ count }) => ({ words, failed, count: count + 1 }));

  // Taps take effect one after another, so that each Undo finds what the tap before it left.
  const turns = useRef(Promise.resolve());
  function inTurn(work: () => Promise<void>): void {
    turns.current = turns.current.then(work);
  }

  async function observe(action: Action, seconds: number | null): Promise<void> {
    if (!worker || !moment) return;
    const outcome = { outcome: action, seconds };
    const minimumSeconds = action === 'Missed' ? undefined : settings.handHygieneMinimumSeconds[action];
    const words = `${describeOutcome(outcome)} · ${worker.displayText} · ${moment.displayText}`;
    try {
      const place = { facilityId: unit.facilityId, unitId: unit.id };
      const saved = await record({
        observations: [{ ...place, workerType: worker.id, moment: moment.id, outcome, minimumSeconds }],
      });
      const added = saved.observations.map(({ id }) => ({ id, words }));
      change({ recorded: [...latest().recorded, ...added].slice(-UNDO_DEPTH) });
      say(`Saved: ${words}`);
    } catch (error) {
      say(`Not saved: ${words}. ${whyNotSaved(error)}`, true);
    }
  }

  async function undo(): Promise<void> {
    const last = latest().recorded.at(-1);
    if (!last) return;
    try {
      await remove({ id: last.id, seenRevision: 1 });
      change({ recorded: latest().recorded.slice(0, -1) });
      say(`Taken back: ${last.words}`);
    } catch (error) {
      say(`Not taken back. ${whyNotSaved(error)}`, true);
    }
  }

  const ready = Boolean(worker && moment);
  return (
    <Page
      title={unit.displayText}
      note={places.facilityName(unit.facilityId)}
      actions={
        <Button variant="default" onClick={() => change({ startedAt: null })}>
          Finish round
        </Button>
      }
    >
      <div className={classes.round} data-bedside>
        <RoundTally unit={unit} startedAt={startedAt} />
        <BigChoices
          label="Who"
          width={110}
          columns={4}
          entries={workerTypes}
          value={round.workerTypeId}
          onChange={(workerTypeId) => change({ workerTypeId })}
        />
        <BigChoices
          label="When"
          width={160}
          columns={2}
          entries={moments}
          value={round.momentId}
          onChange={(momentId) => change({ momentId })}
        />
        <div className={classes.actions}>
          <output style={{ gridColumn: '1 / -1' }}>
            <Text
              key={said.count}
              span
              display="block"
              className={classes.confirmation}
              data-saved={(said.count > 0 && !said.failed) || undefined}
              c={said.failed ? 'var(--mantine-color-error)' : undefined}
              fw={500}
            >
              {said.words || (ready ? 'Tap what they did' : 'Choose who and when, then tap what they did')}
            </Text>
          </output>
          {ACTIONS.map((action) => (
            <Button
              key={action}
              className={classes.outcome}
              color={action === 'Missed' ? 'red.9' : 'green.9'}
              disabled={!ready}
              onClick={() => {
                const seconds = timer.take();
                inTurn(() => observe(action, seconds));
              }}
            >
              {action}
            </Button>
          ))}
          <Button
            className={classes.tool}
            variant={timer.seconds === null ? 'default' : 'light'}
            leftSection={<IconStopwatch />}
            onClick={timer.toggle}
          >
            {timer.seconds === null ? 'Timer' : `${timer.seconds} s · ${timer.running ? 'Stop' : 'Again'}`}
          </Button>
          <Button
            className={classes.tool}
            variant="default"
            leftSection={<IconArrowBackUp />}
            disabled={round.recorded.length === 0 && timer.seconds === null}
            onClick={() => (timer.seconds === null ? inTurn(undo) : timer.take())}
          >
            {timer.seconds === null ? 'Undo' : 'Clear timer'}
          </Button>
        </div>
      </div>
    </Page>
  );
}
