import { ActionIcon, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconLogout, IconMoon, IconSun, IconUserCircle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { signOut, useSession } from '../../device/session';
import type { User } from '../../domain/core/permissions';

export function AccountMenu({ user }: { user: User }): ReactElement {
  const session = useSession();
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  return (
    <Menu position="bottom-end" width={240} shadow="md">
      <Menu.Target>
        <ActionIcon variant="light" radius="xl" size={44} aria-label="Account menu">
          <IconUserCircle size={26} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>
          {user.name} ({user.username})
        </Menu.Label>
        <Menu.Item leftSection={dark ? <IconSun size={18} /> : <IconMoon size={18} />} onClick={toggleColorScheme}>
          {dark ? 'Light scheme' : 'Dark scheme'}
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={18} />} onClick={() => void signOut(session)}>
          Log Out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
