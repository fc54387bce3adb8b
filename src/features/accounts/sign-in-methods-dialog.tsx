import { Button, Modal, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import type { AccountRow } from '../../domain/accounts/account-calls';
import { resetSecondFactor } from '../../domain/accounts/second-factor';
import { getSignInMethods, unlinkAccount } from '../../domain/accounts/sign-in-methods';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Facts } from '../../ui/layout/facts';
import { Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';

const proofs = { email: 'An email address that the provider had verified', password: 'The password of this account' };

export function SignInMethodsDialog({ account, onClose }: { account: AccountRow; onClose: () => void }): ReactElement {
  const { id, username } = account;
  const isOwn = useWorkplace().user.username === username;
  const methods = useServerQuery(getSignInMethods, { id });
  const resetFactor = useServerAction(resetSecondFactor);
  const unlink = useServerAction(unlinkAccount);
  const confirm = useConfirm();

  const askToReset = (): void =>
    confirm.ask({
      title: `Reset the second factor of ${username}?`,
      children: 'They are signed out everywhere, and their password alone lets them in until they set it up again.',
      onConfirm: () => saveAndTell(resetFactor({ id }), 'Second factor reset'),
    });
  const askToUnlink = (): void =>
    confirm.ask({
      title: `Undo the link of ${username}?`,
      children: 'Whoever came in by it is signed out. To link again, they need the password of this account.',
      onConfirm: () => saveAndTell(unlink({ id }), 'Link undone'),
    });

  return (
    <Modal opened title={`How ${username} signs in`} size="lg" onClose={onClose}>
      <Loaded query={methods} what="how they sign in">
        {({ secondFactor, link }) => (
          <Stack>
            <Section
              title="Second factor"
              note={secondFactor ? 'On' : 'Off'}
              actions={
                secondFactor &&
                !isOwn && (
                  <Button variant="default" onClick={askToReset}>
                    Reset
                  </Button>
                )
              }
            >
              <Text c="dimmed">Each person turns their own on or off, under Account Info.</Text>
            </Section>
            <Section
              title="Single sign-on"
              note={link ? 'Linked' : 'Not linked'}
              actions={
                link && (
                  <Button variant="default" onClick={askToUnlink}>
                    Undo link
                  </Button>
                )
              }
            >
              {link ? (
                <Facts
                  facts={[
                    ['Known as', link.name],
                    ['Issuer', link.issuer],
                    ['Subject', link.subject],
                    ['Linked by', proofs[link.proof]],
                  ]}
                />
              ) : (
                <Text c="dimmed">The link is made when they first come through the provider.</Text>
              )}
            </Section>
          </Stack>
        )}
      </Loaded>
      {confirm.dialog}
    </Modal>
  );
}
