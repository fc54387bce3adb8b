import { Button, Checkbox, Modal, NativeSelect } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { turnPushOff, turnPushOn, whyNoPush } from '../../device/push';
import { useSession } from '../../device/session';
import { chooseAlerts, getOwnAlerts, testPush, type OwnAlerts } from '../../domain/alerts/own-alerts';
import { alertRights } from '../../domain/alerts/rights';
import { renameErrors } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { ChoiceField } from '../../ui/fields/choice-buttons';
import { labelOptions } from '../../ui/fields/options';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';

const TITLE = 'Alerts';
const subjects = labelOptions({ everything: 'Everything', urgent: 'Urgent only', nothing: 'Nothing' });
const timings = labelOptions({ atOnce: 'At once', daily: 'In a daily digest' });
const hours = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, '0')}:00`,
}));

interface Props {
  user: User;
  onClose: () => void;
}

function whyNoEmail({ sendsEmail, emailAddress }: OwnAlerts): string | undefined {
  if (!sendsEmail) return 'An administrator has not set up email.';
  return emailAddress ? undefined : 'Your account has no email address. Ask an administrator to add one.';
}

function AlertsForm({ user, own, onClose }: Props & { own: OwnAlerts }): ReactElement {
  const session = useSession();
  const [choose, test] = [useServerAction(chooseAlerts), useServerAction(testPush)];
  const [noPush, noEmail] = [whyNoPush(), whyNoEmail(own)];
  const isPushing = own.pushesHere && !noPush;
  const initial = { ...own.choices, digestHour: String(own.choices.digestHour), byPush: isPushing };

  async function save({ byPush, digestHour, ...choices }: typeof initial): Promise<string> {
    await (byPush ? turnPushOn(session, own.pushKey).catch(renameErrors(() => 'byPush')) : turnPushOff(session));
    await choose({ ...choices, digestHour: Number(digestHour) });
    const goesNowhere = choices.about !== 'nothing' && !byPush && !(choices.byEmail && !noEmail);
    return goesNowhere ? 'Saved, with no push to this device and no email' : 'Your choice of alerts is saved';
  }

  return (
    <FormDialog
      title={TITLE}
      dialog={{ close: onClose }}
      initialValues={initial}
      onSave={save}
      buttons={
        isPushing && (
          <Button variant="default" onClick={() => saveAndTell(test({}), 'A test is on its way', 'Not sent')}>
            Test push
          </Button>
        )
      }
    >
      {(form) => (
        <>
          <Hint>
            An alert says how much waits in a facility&apos;s inbox. It never names a resident or an organism.
          </Hint>
          <ChoiceField label="Tell me about" options={subjects} {...form.getInputProps('about')} />
          {form.values.about !== 'nothing' && (
            <>
              <ChoiceField label="When" options={timings} {...form.getInputProps('timing')} />
              {form.values.timing === 'daily' && (
                <NativeSelect
                  label="Hour of the digest"
                  description={`By the clocks of ${own.timeZone.replaceAll('_', ' ')}`}
                  data={hours}
                  {...form.getInputProps('digestHour')}
                />
              )}
              <Checkbox
                label="Push to this device"
                description={noPush ?? 'It stops when you log out here, and starts again when you sign in.'}
                disabled={Boolean(noPush)}
                {...form.getInputProps('byPush', { type: 'checkbox' })}
              />
              <Checkbox
                label="Email"
                description={noEmail ?? `To ${own.emailAddress}`}
                disabled={Boolean(noEmail)}
                {...form.getInputProps('byEmail', { type: 'checkbox' })}
                checked={form.values.byEmail && !noEmail}
              />
            </>
          )}
          {can(user, alertRights.lead) && (
            <Hint>
              {form.values.about === 'nothing'
                ? 'You will not be told when an urgent item stays unread.'
                : 'A lead is also told, without waiting for a digest, when an urgent item stays unread.'}
            </Hint>
          )}
        </>
      )}
    </FormDialog>
  );
}

export function AlertsDialog(props: Props): ReactElement {
  const query = useServerQuery(getOwnAlerts, {});
  // The form outlasts a drop in the network, which fails the query.
  const [own, setOwn] = useState<OwnAlerts>();
  if (query.data && !own) setOwn(query.data);
  if (own) return <AlertsForm {...props} own={own} />;
  return (
    <Modal opened title={TITLE} size="lg" onClose={props.onClose}>
      <Loaded query={query} what="your alerts">
        {() => null}
      </Loaded>
    </Modal>
  );
}
