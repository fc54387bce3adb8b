import { Button, Group, Switch } from '@mantine/core';
import { IconArrowBackUp, IconMessage } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { ACTIONS, assignedNameLabel, type Action } from '../../domain/hand-hygiene/observation';
import { offered } from '../../domain/lists/pick-lists';
import type { Unit } from '../../domain/places/places';
import { toggled } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { useDialog } from '../../ui/forms/drafts';
import { useDraftState } from '../../ui/forms/use-draft-state';
import { Page } from '../../ui/layout/page';
import { onDemand } from '../../ui/screens/on-demand';
import { useWorkplace } from '../../ui/workplace';
import { Bedside, useConfirmation } from './bedside';
import { BigChoices } from './big-choices';
import { TimerButton } from './timer-button';
import { toggledTimer } from './timing';
import { useRecording } from './use-recording';
import { nobody, type Followed, type Recorded, type WalkStore } from './use-walk';
import { WalkTally } from './walk-tally';
import { WorkerTabs } from './worker-tabs';
import classes from './observe.module.css';

const CommentDialog = onDemand(async () => (await import('./comment-dialog')).CommentDialog);

export function WalkInProgress({
  unit,
  startedAt,
  walk,
  latest,
  change,
}: WalkStore & { unit: Unit; startedAt: number }): ReactElement {
  const { places, settings, ...lists } = useWorkplace();
  const [workerTypes, moments, customTypes] = [
    offered(lists.workerTypes),
    offered(lists.moments),
    offered(lists.customTypes),
  ];
  const { current, workers, recorded } = walk;
  const { workerTypeId, momentIds, customTypeIds, timer } = workers[current] ?? nobody;
  const onOffer = (ids: number[]): number[] => ids.filter((id) => moments.some((moment) => moment.id === id));
  const ready = workerTypes.some(({ id }) => id === workerTypeId) && onOffer(momentIds).length > 0;

  const { line, say } = useConfirmation(ready ? 'Tap what they did' : 'Choose who and when, then tap what they did');
  const { observe, undo, finish } = useRecording(unit, { latest, change }, say);
  const [several, setSeveral] = useState(false);
  const commenting = useDialog<Recorded>('round-comment');
  // Names are sealed, unlike the rest of the walk.
  const naming = useDraftState<{ startedAt: number; names: Record<string, string> }>('round-names', {
    startedAt,
    names: {},
  });
  const [nameLabel, last] = [assignedNameLabel(settings), recorded.at(-1)];
  const names = nameLabel && naming.values.startedAt === startedAt ? naming.values.names : {};
  const name = (text: string): void => naming.change({ startedAt, names: { ...names, [current]: text } });

  const inFront = (): Followed => latest().workers[latest().current] ?? nobody;
  const set = (changes: Partial<Followed>): void =>
    change({ workers: latest().workers.with(latest().current, { ...inFront(), ...changes }) });

  function record(action: Action): void {
    observe(action, { ...inFront(), momentIds: onOffer(inFront().momentIds) }, names[latest().current]);
    set({ timer: null, customTypeIds: [] });
    setSeveral(false);
  }

  return (
    <Page
      title={unit.displayText}
      note={places.facilityName(unit.facilityId)}
      actions={
        <Button variant="default" onClick={finish}>
          Finish walk
        </Button>
      }
    >
      <Bedside
        aside={
          <>
            <WalkTally ownIds={walk.ownIds} unit={unit} startedAt={startedAt} />
            {nameLabel && (
              <TextField
                aria-label={`${nameLabel} of worker ${current + 1}`}
                placeholder={`${nameLabel} of worker ${current + 1}`}
                maxLength={250}
                value={names[current]}
                onChange={(event) => name(event.currentTarget.value)}
              />
            )}
          </>
        }
      >
        <WorkerTabs
          workers={workers}
          names={names}
          current={current}
          onChoose={(at) => {
            change({ current: at });
            setSeveral(false);
          }}
        />
        <BigChoices
          label="Who"
          width={80}
          columns={4}
          entries={workerTypes}
          chosen={[workerTypeId]}
          onTap={(id) => {
            // Another job is another person.
            if (names[current] && workerTypeId !== null && id !== workerTypeId) name('');
            set({ workerTypeId: id });
          }}
        />
        <BigChoices
          label="When"
          width={150}
          columns={moments.length > 4 ? 3 : 2}
          entries={moments}
          chosen={momentIds}
          onTap={(id) => set({ momentIds: several ? toggled(inFront().momentIds, id) : [id] })}
          aside={
            <Switch
              my={-8}
              label="Several at once"
              labelPosition="left"
              checked={several}
              onChange={(event) => setSeveral(event.currentTarget.checked)}
            />
          }
        />
        {customTypes.length > 0 && (
          <Group gap={8} role="group" aria-label="Also seen">
            {customTypes.map(({ id, displayText }) => (
              <Button
                key={id}
                h={64}
                flex="1 1 auto"
                variant={customTypeIds.includes(id) ? 'filled' : 'default'}
                aria-pressed={customTypeIds.includes(id)}
                onClick={() => set({ customTypeIds: toggled(inFront().customTypeIds, id) })}
              >
                {displayText}
              </Button>
            ))}
          </Group>
        )}
        <div className={classes.actions}>
          {line}
          {ACTIONS.map((action) => (
            <Button
              key={action}
              className={classes.outcome}
              color={action === 'Missed' ? 'red.9' : 'green.9'}
              disabled={!ready}
              data-repeats
              onClick={() => record(action)}
            >
              {action}
            </Button>
          ))}
          <TimerButton timer={timer} onTap={() => set({ timer: toggledTimer(inFront().timer) })} />
          <Button
            className={classes.tool}
            variant="default"
            leftSection={<IconMessage />}
            disabled={!last || last.revision !== undefined}
            onClick={() => last && commenting.open(last)}
          >
            Comment
          </Button>
          <Button
            className={classes.tool}
            variant="default"
            leftSection={<IconArrowBackUp />}
            disabled={!last && !timer}
            onClick={() => (timer ? set({ timer: null }) : undo())}
          >
            {timer ? 'Clear timer' : 'Undo'}
          </Button>
        </div>
      </Bedside>
      {commenting.subject && (
        <CommentDialog
          about={commenting.subject}
          dialog={commenting}
          onSaved={() =>
            change({
              recorded: latest().recorded.map((each) =>
                each.id === commenting.subject?.id ? { ...each, revision: 2 } : each,
              ),
            })
          }
        />
      )}
    </Page>
  );
}
