import { Button, Group, Modal, Paper, Stack, Text } from '@mantine/core';
import { useDisclosure, useLocalStorage } from '@mantine/hooks';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';
import { useHasModel } from '../../device/hooks/use-language-model';
import { useAsk } from '../../device/hooks/use-query';
import { useServerAction } from '../../device/hooks/use-server';
import { standingOf, withDrafted, withoutLeftOvers, type Cited } from '../../domain/action-plans/answers';
import { draftFromTemplates, draftWithModel, isOutline } from '../../domain/action-plans/draft';
import { getPlan, type PlanRow } from '../../domain/action-plans/plan-queries';
import { DRAFTED_BY } from '../../domain/action-plans/plan-report';
import { gapsIn, wordsIn } from '../../domain/action-plans/sections';
import { LONGEST_WAIT_SECONDS } from '../../domain/assistant/language-model';
import { messageOf } from '../../domain/core/problem';
import { counted } from '../../domain/reports/chart';
import { sanitized } from '../../domain/text/rich-text';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Offer } from '../../ui/layout/offer';
import { Section } from '../../ui/layout/page';
import { notifySaved, saveAndTell } from '../../ui/notify';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { PlanEditor } from './plan-editor';
import { DownloadButton } from './plan-parts';
import { usePlanText, type PlanText } from './use-plan-text';

interface EarlierProps {
  plan: PlanRow;
  onRestore: PlanText['replace'] | undefined;
  onClose: () => void;
}

function EarlierTexts({ plan, onRestore, onClose }: EarlierProps): ReactElement {
  const workplace = useWorkplace();
  return (
    <Modal opened title="Earlier texts" size="xl" onClose={onClose}>
      <Stack>
        {plan.earlierTexts.map(({ text, draftedBy, replaced, replacedBy, unseen }, at) => (
          <Paper key={at} withBorder p="sm">
            <Group justify="space-between" mb="xs">
              <Text fw={600} flex="1 1 200px">
                Replaced by {replacedBy} on {showInstant(workplace, replaced, plan.facilityId)}
                {unseen && ', who had not seen it'}
              </Text>
              <Button
                variant="default"
                disabled={!onRestore}
                onClick={() => {
                  onClose();
                  if (onRestore)
                    saveAndTell(onRestore(text, draftedBy), 'Earlier text restored', 'Failed to save changes');
                }}
              >
                Restore
              </Button>
            </Group>
            <Text size="sm" mah={200} tabIndex={0} style={{ overflowY: 'auto', whiteSpace: 'pre-line' }}>
              {wordsIn(text).join('\n')}
            </Text>
          </Paper>
        ))}
      </Stack>
    </Modal>
  );
}

const citedIn = ({ deficiencies, deletedDeficiencies }: PlanRow): Cited[] => [...deficiencies, ...deletedDeficiencies];
const listed = (cited: Cited[]): string => cited.map(({ deficiencyType }) => deficiencyType).join(', ');

const currentText = ({ actionplantext }: PlanRow, { unsaved }: PlanText): string =>
  unsaved === undefined ? actionplantext : sanitized(unsaved);

function useGenerate(
  plan: PlanRow,
  text: PlanText,
): {
  generate: (withModel: boolean, only?: Cited[]) => Promise<void>;
  cancel: () => void;
  busy: boolean;
  failure: string | undefined;
} {
  const patience = 1000 * LONGEST_WAIT_SECONDS * (plan.deficiencyCount + 1);
  const [fromTemplates, fromModel] = [useAsk(draftFromTemplates), useServerAction(draftWithModel, patience)];
  const readPlan = useAsk(getPlan);
  const [state, setState] = useState<{ busy: boolean; failure?: string }>({ busy: false });
  // A draft that comes after its asker has cancelled or left must not replace what was typed since.
  const asked = useRef(0);
  const cancel = (): void => {
    asked.current += 1;
    setState({ busy: false });
  };
  const leave = useEffectEvent(cancel);
  useEffect(() => () => leave(), []);
  async function generate(withModel: boolean, only?: Cited[]): Promise<void> {
    const own = ++asked.current;
    setState({ busy: true });
    try {
      // A deficiency that was saved a moment ago may not have reached the screen.
      const { deficiencies } = await readPlan({ id: plan.id });
      const { summary, draftedBy } = await (withModel ? fromModel : fromTemplates)({
        facilityIds: [plan.facilityId],
        deficiencies: only ?? deficiencies,
      });
      if (own !== asked.current) return;
      const whole = only ? withDrafted(currentText(plan, text), citedIn(plan), only, summary) : summary;
      await text.replace(whole, only && plan.draftedBy === 'model' ? 'model' : draftedBy);
      notifySaved('Content generated successfully');
      setState({ busy: false });
    } catch (error) {
      if (own === asked.current) setState({ busy: false, failure: messageOf(error) });
    }
  }
  return { generate, cancel, busy: state.busy, failure: state.failure };
}

export function PlanTextSection({ plan, readOnly }: { plan: PlanRow; readOnly: boolean }): ReactElement {
  const [text, confirm, hasModel] = [usePlanText(plan), useConfirm(), useHasModel()];
  const { generate, cancel, busy, failure } = useGenerate(plan, text);
  const [showingEarlier, earlier] = useDisclosure();
  const { actionplantext, draftedBy, earlierTexts, deficiencyCount } = plan;
  const [compared, setCompared] = useLocalStorage<string | undefined>({ key: `wardlight-compared ${plan.id}` });
  const current = text.unsaved ?? actionplantext;
  const gaps = gapsIn(current);
  // Of the saved text, so that a long plan is not read again at every key.
  const { unanswered, leftOver } = useMemo(() => standingOf(plan.actionplantext, citedIn(plan)), [plan]);

  // Once, and only from templates: nothing goes to a model until somebody asks.
  const start = useEffectEvent(() => !readOnly && !current && !draftedBy && generate(false));
  useEffect(() => void start(), []);

  function askToGenerate(withModel: boolean, only?: Cited[]): void {
    const onConfirm = (): void => void generate(withModel, only);
    const replaces = current !== '' && !only;
    const children = (
      <Stack gap="xs">
        {replaces && (
          <Text>A new draft will take the place of this text. You can get it back under Earlier texts.</Text>
        )}
        {withModel && (
          <Offer
            label="Use templates"
            onTake={() =>
              confirm.ask({
                title: 'Draft from templates?',
                children: 'Nothing leaves this device.',
                confirmLabel: 'Generate',
                onConfirm: () => void generate(false, only),
              })
            }
          >
            The deficiencies go to a language model as they are worded. Take out any resident's name first.
          </Offer>
        )}
      </Stack>
    );
    const title = replaces ? 'Replace the text?' : 'Generate the text?';
    if (replaces || withModel) confirm.ask({ title, children, confirmLabel: 'Generate', onConfirm });
    else onConfirm();
  }

  function takeOutLeftOvers(): void {
    const rest = withoutLeftOvers(currentText(plan, text), citedIn(plan));
    saveAndTell(text.replace(rest, draftedBy), 'Taken out, and kept under Earlier texts', 'Failed to save changes');
  }

  return (
    <Section
      title="Action Plan"
      actions={
        <>
          <Button variant="default" disabled={readOnly} loading={busy} onClick={() => askToGenerate(hasModel)}>
            Generate
          </Button>
          <DownloadButton plan={plan} first={text.save} />
          <Button
            disabled={readOnly}
            onClick={() => saveAndTell(text.save(), 'Content saved successfully', 'Failed to save changes')}
          >
            Save
          </Button>
        </>
      }
    >
      {failure !== undefined && (
        <Offer urgent label="Draft from templates" onTake={() => askToGenerate(false)}>
          <b>Failed to generate content.</b> {failure} Your text has not changed.
        </Offer>
      )}
      {busy && hasModel && (
        <Offer label="Cancel" onTake={cancel}>
          The draft is being written. A language model can take some minutes.
        </Offer>
      )}
      {!readOnly && deficiencyCount > 0 && isOutline(current) && (
        <Offer label="Draft again" onTake={() => askToGenerate(hasModel)}>
          This outline was drafted before the plan had deficiencies.
        </Offer>
      )}
      {unanswered.length > 0 && !busy && !isOutline(current) && (current || draftedBy) && (
        <Offer
          label={unanswered.length > 1 ? 'Draft the answers' : 'Draft the answer'}
          onTake={readOnly ? undefined : () => askToGenerate(hasModel, unanswered)}
        >
          The text does not answer {listed(unanswered)} yet.
        </Offer>
      )}
      {leftOver.length > 0 && (
        <Offer label="Take it out" onTake={readOnly ? undefined : takeOutLeftOvers}>
          The text still answers what was deleted: {listed(leftOver)}. The PDF leaves that out.
        </Offer>
      )}
      {plan.progress === 'COMPLETED' && gaps > 0 && (
        <Offer>This plan is Completed, but has {counted(gaps, 'place')} still to fill in.</Offer>
      )}
      {earlierTexts[0]?.unseen && compared !== earlierTexts[0].replaced && (
        <Offer
          label="Compare"
          onTake={() => {
            setCompared(earlierTexts[0]?.replaced);
            earlier.open();
          }}
        >
          Two people wrote this text at the same time. The later one is shown, and the other is kept.
        </Offer>
      )}
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 260px">
          {[draftedBy && DRAFTED_BY[draftedBy], gaps > 0 && `${counted(gaps, 'place')} still to fill in.`]
            .filter(Boolean)
            .join(' ')}
        </Text>
        {earlierTexts.length > 0 && (
          <Button variant="subtle" fz="sm" className="no-print" onClick={earlier.open}>
            Earlier texts
          </Button>
        )}
        <Text size="sm" role="status" c={text.failed ? 'var(--mantine-color-error)' : 'dimmed'}>
          {text.failed ? 'Error saving changes' : text.unsaved === undefined ? 'All changes saved' : 'Saving...'}
        </Text>
      </Group>
      <PlanEditor stored={actionplantext} text={text} readOnly={readOnly || busy} />
      {showingEarlier && (
        <EarlierTexts plan={plan} onRestore={readOnly ? undefined : text.replace} onClose={earlier.close} />
      )}
      {confirm.dialog}
    </Section>
  );
}
