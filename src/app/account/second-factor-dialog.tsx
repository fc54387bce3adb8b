import { Button, Code, Group, Modal, PasswordInput, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useRef, useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { useSession } from '../../device/session';
import {
  beginSecondFactor,
  confirmSecondFactor,
  getSecondFactor,
  turnOffSecondFactor,
} from '../../domain/accounts/second-factor';
import { download } from '../../ui/files/download';
import { FormDialog } from '../../ui/forms/form-dialog';
import { OnPaper, PrintButton } from '../../ui/layout/on-paper';
import { QrCode } from '../../ui/layout/qr-code';
import { Loaded } from '../../ui/layout/query-states';
import { CodeField } from '../lock/code-field';

const TITLE = 'Second factor';
const ownPassword = { label: 'Your password', autoComplete: 'current-password', 'data-autofocus': true };

type Step =
  | { name: 'status' | 'begin' | 'turn-off' }
  | { name: 'scan'; secret: string; uri: string }
  | { name: 'keep'; recoveryCodes: string[] };

function Status({ onChoose, onClose }: { onChoose: (step: Step) => void; onClose: () => void }): ReactElement {
  const status = useServerQuery(getSecondFactor, {});
  return (
    <Modal opened title={TITLE} size="lg" onClose={onClose}>
      <Loaded query={status} what="your second factor">
        {({ enabled, recoveryCodesLeft }) => (
          <Stack>
            <Text>
              {enabled
                ? `It is on. Recovery codes left: ${recoveryCodesLeft}. For new ones, or a new phone, turn it off and on again.`
                : 'It is off. With it on, signing in also takes a code from an authenticator app on your phone, so a stolen password is not enough.'}
            </Text>
            <Group justify="flex-end" className="dialog-footer">
              <Button onClick={() => onChoose({ name: enabled ? 'turn-off' : 'begin' })}>
                {enabled ? 'Turn off' : 'Turn on'}
              </Button>
            </Group>
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}

function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactElement {
  const { username } = useSession().account;
  const text = [`Wardlight recovery codes for ${username}. Each works once.`, '', ...codes, ''].join('\r\n');
  return (
    <Modal
      opened
      title="Second factor is on"
      size="lg"
      onClose={onClose}
      withCloseButton={false}
      closeOnClickOutside={false}
      closeOnEscape={false}
    >
      <Stack>
        <Text>
          Keep these recovery codes away from your phone. Each signs you in once in place of a code. They are not shown
          again.
        </Text>
        <SimpleGrid component="ul" cols={{ base: 1, xs: 2 }} spacing="xs" p={0} m={0} aria-label="Recovery codes">
          {codes.map((code) => (
            <Text component="li" key={code} ff="monospace" style={{ listStyle: 'none' }}>
              {code}
            </Text>
          ))}
        </SimpleGrid>
        <OnPaper>
          <pre>{text}</pre>
        </OnPaper>
        <Group justify="flex-end" gap="xs" className="dialog-footer">
          <Button
            variant="default"
            leftSection={<IconDownload size={18} />}
            onClick={() => download(new Blob([text], { type: 'text/plain' }), 'wardlight-recovery-codes.txt')}
          >
            Save to a file
          </Button>
          <PrintButton />
          <Button onClick={onClose}>I have kept them</Button>
        </Group>
      </Stack>
    </Modal>
  );
}

/** No step keeps a draft: none of what it shows or takes is ever stored on a device. */
export function SecondFactorDialog({ onClose }: { onClose: () => void }): ReactElement {
  const begin = useServerAction(beginSecondFactor);
  const confirm = useServerAction(confirmSecondFactor);
  const turnOff = useServerAction(turnOffSecondFactor);
  const [step, setStep] = useState<Step>({ name: 'status' });
  // A form closes itself once it has saved, and that is when the next step opens.
  const next = useRef<Step>(undefined);
  const dialog = {
    close(): void {
      if (next.current) setStep(next.current);
      else onClose();
      next.current = undefined;
    },
  };

  if (step.name === 'begin')
    return (
      <FormDialog
        key={step.name}
        title={TITLE}
        dialog={dialog}
        initialValues={{ password: '' }}
        saveLabel="Continue"
        onSave={async (values) => {
          next.current = { name: 'scan', ...(await begin(values)) };
          return null;
        }}
      >
        {(form) => <PasswordInput {...ownPassword} {...form.getInputProps('password')} />}
      </FormDialog>
    );

  if (step.name === 'scan')
    return (
      <FormDialog
        key={step.name}
        title={TITLE}
        dialog={dialog}
        initialValues={{ code: '' }}
        saveLabel="Turn on"
        onSave={async (values) => {
          next.current = { name: 'keep', ...(await confirm(values)) };
          return null;
        }}
      >
        {(form) => (
          <>
            <Text>Scan this with an authenticator app, or type the key into it.</Text>
            <Group justify="center">
              <QrCode text={step.uri} alt="QR code for an authenticator app" />
            </Group>
            <Code block fz="md" ta="center" style={{ whiteSpace: 'normal' }}>
              {step.secret.replaceAll(/.{4}(?=.)/g, '$& ')}
            </Code>
            <CodeField
              description="The six digits that the app now shows. Your other devices will have to sign in again."
              inputMode="numeric"
              {...form.getInputProps('code')}
            />
          </>
        )}
      </FormDialog>
    );

  if (step.name === 'turn-off')
    return (
      <FormDialog
        title={TITLE}
        dialog={dialog}
        initialValues={{ password: '', code: '' }}
        saveLabel="Turn off"
        onSave={(values) => turnOff(values).then(() => 'Second factor is off')}
      >
        {(form) => (
          <>
            <PasswordInput {...ownPassword} {...form.getInputProps('password')} />
            <CodeField {...form.getInputProps('code')} />
          </>
        )}
      </FormDialog>
    );

  if (step.name === 'keep') return <RecoveryCodes codes={step.recoveryCodes} onClose={onClose} />;
  return <Status onChoose={setStep} onClose={onClose} />;
}
