import { Button, Text, UnstyledButton } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useRef, useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { offered } from '../../domain/lists/pick-lists';
import type { Unit } from '../../domain/places/places';
import type { Checklist, Step } from '../../domain/ppe/checklist';
import {
  hasAnswer,
  isTimed,
  NO_ANSWER,
  PPE_COMMENT_LIMIT,
  scoreOf,
  showScore,
  type Answer,
} from '../../domain/ppe/ppe-audit';
import { recordPpeAudit } from '../../domain/ppe/ppe-commands';
import { HOUR_MS } from '../../domain/time/instants';
import { EntrySelect } from '../../ui/fields/entry-select';
import { TextField } from '../../ui/fields/text-fields';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import type { DraftState } from '../../ui/forms/use-draft-state';
import { Page } from '../../ui/layout/page';
import { whyNotSaved } from '../../ui/notify';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { Bedside, useConfirmation } from './bedside';
import { BigChoices } from './big-choices';
import { TimerButton } from './timer-button';
import { secondsOn, toggledTimer, type Timer } from './timing';
import classes from './observe.module.css';

export interface PpeDraft {
  /** Where the audit was begun. Choosing another unit does not change it. */
  unitId: number | null;
  started: boolean;
  auditTypeId: number | null;
  workerTypeId: number | null;
  formId: number | null;
  answers: Record<string, Answer>;
  seconds: Record<string, number | null>;
  /** When its first step was answered, which is its date however late it is saved. */
  seenAt: number | null;
  timer: Timer;
  comments: string;
}

export const blankAudit = {
  workerTypeId: null,
  formId: null,
  answers: {},
  seconds: {},
  seenAt: null,
  timer: null,
  comments: '',
};

export function isBegun({ workerTypeId, seenAt, timer, comments }: PpeDraft): boolean {
  return workerTypeId !== null || seenAt !== null || timer !== null || comments !== '';
}

/** An audit that has waited longer than this says when it was begun. */
const STALE_MS = HOUR_MS;

function StepRow({
  step,
  answer,
  seconds,
  onAnswer,
}: {
  step: Step;
  answer?: Answer;
  seconds?: number | null;
  onAnswer: (answer: Answer) => void;
}): ReactElement {
  const choices: Answer[] = step.handHygiene ? ['Rub', 'Wash', 'No', 'Not Observed'] : ['Yes', 'No', 'Not Observed'];
  return (
    <div role="group" aria-label={step.displayText} className={classes.step}>
      <Text fw={600} lh={1.2}>
        {step.displayText}
        {typeof seconds === 'number' && ` · ${seconds} s`}
      </Text>
      {choices.map((choice) => (
        <Button
          key={choice}
          classNames={{ root: classes.answer, label: classes.wrapping }}
          data-wide={choice === 'Yes' || undefined}
          variant={choice === answer ? 'filled' : 'default'}
          color={{ No: 'red.9', 'Not Observed': 'gray.7' }[choice as string] ?? 'green.9'}
          aria-pressed={choice === answer}
          onClick={() => onAnswer(choice)}
        >
          {choice === answer && <IconCheck size={16} className={classes.tick} />}
          {choice}
        </Button>
      ))}
    </div>
  );
}

export function PpeChecklist({
  unit,
  checklist,
  values,
  latest,
  change,
}: DraftState<PpeDraft> & { unit: Unit; checklist: Checklist }): ReactElement {
  const workplace = useWorkplace();
  const record = useCommand(recordPpeAudit);
  const { answers, seconds, timer, workerTypeId, seenAt } = values;
  const stepsOf = (formId: number | undefined): Step[] =>
    offered(checklist.steps).filter((step) => step.formId === formId);
  const forms = checklist.forms.filter(({ id }) => stepsOf(id).length > 0);
  const form = forms.find(({ id }) => id === values.formId) ?? forms[0];
  const auditTypes = offered(checklist.auditTypes);
  const auditTypeId = (auditTypes.find(({ id }) => id === values.auditTypeId) ?? auditTypes[0])?.id ?? null;
  const minimumSeconds = workplace.settings.handHygieneMinimumSeconds;
  const { yes, no, score } = scoreOf({ answers, seconds, minimumSeconds });
  const confirm = useConfirm();
  const [openedAt] = useState(Date.now);
  const { line, say } = useConfirmation(
    seenAt && openedAt - seenAt > STALE_MS
      ? `This audit was begun on ${showInstant(workplace, seenAt, unit.facilityId)}`
      : 'Choose who, then tap each step as you see it',
  );

  function answer(step: Step, picked: Answer): void {
    const now = latest();
    const timed = isTimed(picked) ? (secondsOn(now.timer, Date.now()) ?? now.seconds[step.id] ?? null) : null;
    change({
      answers: { ...now.answers, [step.id]: picked },
      seconds: { ...now.seconds, [step.id]: timed },
      seenAt: now.seenAt ?? Date.now(),
      ...(step.handHygiene && { timer: null }),
    });
  }

  // A ref, because on a slow tablet a second tap arrives before the first has been drawn.
  const saving = useRef(false);
  async function save(): Promise<void> {
    const audit = latest();
    if (saving.current || audit.seenAt === null) return;
    if (!hasAnswer(audit)) return say(NO_ANSWER, true);
    if (audit.workerTypeId === null) return say('Choose who you watched first', true);
    saving.current = true;
    try {
      await record({
        ...audit,
        facilityId: unit.facilityId,
        auditTypeId,
        minimumSeconds,
        recordedLocalTimestamp: Math.min(audit.seenAt, Date.now()),
      });
      change(blankAudit);
      say(`Saved: ${showScore(score)}, with ${yes} of ${yes + no} steps done`);
    } catch (error) {
      say(`Not saved. ${whyNotSaved(error)}`, true);
    }
    saving.current = false;
  }

  return (
    <Page
      title={`PPE: ${unit.displayText}`}
      actions={
        <Button variant="default" onClick={() => change({ started: false })}>
          Change unit
        </Button>
      }
    >
      <Bedside
        aside={
          <>
            <div className={classes.pair}>
              <EntrySelect
                aria-label="Audit Type"
                entries={auditTypes}
                value={auditTypeId}
                onChange={(id) => change({ auditTypeId: id })}
              />
              <TextField
                aria-label="Comments"
                placeholder="Comments"
                maxLength={PPE_COMMENT_LIMIT}
                value={values.comments}
                onChange={(event) => change({ comments: event.currentTarget.value })}
              />
            </div>
            <BigChoices
              label="Who"
              width={80}
              columns={4}
              entries={offered(workplace.workerTypes)}
              chosen={[workerTypeId]}
              onTap={(id) => change({ workerTypeId: id })}
            />
          </>
        }
      >
        <div role="tablist" aria-label="Forms" className={classes.tabs}>
          {forms.map(({ id, displayText }) => (
            <UnstyledButton
              key={id}
              role="tab"
              aria-selected={id === form?.id}
              className={classes.tab}
              onClick={() => change({ formId: id })}
            >
              <Text span fw={600}>
                {displayText}
              </Text>
              <Text span size="xs">
                {stepsOf(id).filter((step) => step.id in answers).length} of {stepsOf(id).length} answered
              </Text>
            </UnstyledButton>
          ))}
        </div>
        <div
          className={classes.steps}
          style={{ minHeight: Math.max(...forms.map(({ id }) => stepsOf(id).length), 0) * 70 - 6 }}
        >
          {stepsOf(form?.id).map((step) => (
            <StepRow
              key={step.id}
              step={step}
              answer={answers[step.id]}
              seconds={seconds[step.id]}
              onAnswer={(picked) => answer(step, picked)}
            />
          ))}
          {!form && (
            <Text c="dimmed">There are no PPE steps. An administrator can add them under Setup, Pick Lists.</Text>
          )}
        </div>
        <div className={classes.actions}>
          {line}
          <TimerButton timer={timer} onTap={() => change({ timer: toggledTimer(latest().timer) })} />
          <Button
            className={classes.tool}
            variant="default"
            disabled={seenAt === null && !timer}
            onClick={() =>
              confirm.ask({
                title: 'Start over?',
                children: 'These answers will not be saved.',
                onConfirm: () => change(blankAudit),
              })
            }
          >
            Start over
          </Button>
          <Button className={classes.tool} disabled={seenAt === null} onClick={() => void save()}>
            Save audit
          </Button>
          {confirm.dialog}
        </div>
      </Bedside>
    </Page>
  );
}
