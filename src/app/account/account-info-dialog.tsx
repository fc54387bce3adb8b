import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { describeRoles } from '../../domain/accounts/roles';
import type { User } from '../../domain/core/user';
import { referenceQuery } from '../../domain/reference/reference';
import { Facts } from '../../ui/layout/facts';
import { Loaded } from '../../ui/layout/query-states';

interface Props {
  user: User;
  onOpen: (dialog: 'password' | 'pin' | 'second-factor') => void;
  onClose: () => void;
}

export function AccountInfoDialog({ user, onOpen, onClose }: Props): ReactElement {
  const reference = useQuery(referenceQuery, {});
  return (
    <Modal opened title="Account Info" size="lg" onClose={onClose}>
      <Stack>
        <Loaded query={reference} what="your facilities">
          {({ facilities }) => (
            <Facts
              facts={[
                ['Name', user.name],
                ['Username', user.username],
                [
                  'Facilities',
                  facilities
                    .filter(({ id }) => user.facilityIds.includes(id))
                    .map(({ displayText }) => displayText)
                    .join(', ') || 'None',
                ],
                ['Roles', describeRoles(user.roles)],
              ]}
            />
          )}
        </Loaded>
        <Group justify="flex-end" gap="xs" className="dialog-footer">
          <Button variant="default" onClick={() => onOpen('pin')}>
            Set PIN
          </Button>
          <Button variant="default" onClick={() => onOpen('second-factor')}>
            Second factor
          </Button>
          <Button onClick={() => onOpen('password')}>Change password</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
