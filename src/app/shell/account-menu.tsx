import { Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import {
  IconBell,
  IconBooks,
  IconId,
  IconLayoutGrid,
  IconLock,
  IconLogout,
  IconPassword,
  IconPrinter,
  IconMoon,
  IconSun,
  IconUserCircle,
} from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useOwnAccount } from '../../device/hooks/use-known-accounts';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import { lock, signOut, useSession } from '../../device/session';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { caseRights } from '../../domain/people/rights';
import type { Settings } from '../../domain/settings/settings';
import { printPage } from '../../ui/printing';
import { onDemand } from '../../ui/screens/on-demand';
import { ToolButton } from './tool-button';

const AccountInfoDialog = onDemand(async () => (await import('../account/account-info-dialog')).AccountInfoDialog);
const AlertsDialog = onDemand(async () => (await import('../account/alerts-dialog')).AlertsDialog);
const PasswordDialog = onDemand(async () => (await import('../account/password-dialog')).PasswordDialog);
const SecondFactorDialog = onDemand(async () => (await import('../account/second-factor-dialog')).SecondFactorDialog);
const PinDialog = onDemand(async () => (await import('../lock/pin-dialog')).PinDialog);
const ConfirmDialog = onDemand(async () => (await import('../../ui/forms/confirm-dialog')).ConfirmDialog);

export function AccountMenu({ user, settings }: { user: User; settings: Settings | undefined }): ReactElement {
  const session = useSession();
  const own = useOwnAccount();
  const { toggleColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === 'dark';
  const { pending = 0, refused = 0 } = useSyncStatus() ?? {};
  const [dialog, setDialog] = useState<'info' | 'alerts' | 'password' | 'pin' | 'second-factor' | 'log-out'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Menu position="bottom-end" width={240} shadow="md">
        <Menu.Target>
          <ToolButton icon={IconUserCircle} word="Account" aria-label="Account menu" />
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>
            {user.name} ({user.username})
          </Menu.Label>
          {own && !own.singleSignOn && (
            <Menu.Item leftSection={<IconId size={18} />} onClick={() => setDialog('info')}>
              Account Info
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconLock size={18} />} onClick={() => lock()}>
            Lock or switch user
          </Menu.Item>
          <Menu.Item leftSection={<IconPassword size={18} />} onClick={() => setDialog('pin')}>
            Set PIN
          </Menu.Item>
          {can(user, caseRights.read) && (
            <Menu.Item leftSection={<IconBell size={18} />} onClick={() => setDialog('alerts')}>
              Alerts
            </Menu.Item>
          )}
          <Menu.Item component={Link} to="/launcher" leftSection={<IconLayoutGrid size={18} />}>
            Launcher
          </Menu.Item>
          {settings?.resourcesLink && (
            <Menu.Item
              component="a"
              href={settings.resourcesLink}
              target="_blank"
              rel="noreferrer"
              leftSection={<IconBooks size={18} />}
            >
              Resources
            </Menu.Item>
          )}
          <Menu.Item leftSection={<IconPrinter size={18} />} onClick={printPage}>
            Print
          </Menu.Item>
          <Menu.Item leftSection={dark ? <IconSun size={18} /> : <IconMoon size={18} />} onClick={toggleColorScheme}>
            {dark ? 'Light scheme' : 'Dark scheme'}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconLogout size={18} />}
            onClick={() => (pending > 0 ? setDialog('log-out') : void signOut(session))}
          >
            Log Out
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog === 'info' && <AccountInfoDialog user={user} onOpen={setDialog} onClose={close} />}
      {dialog === 'alerts' && <AlertsDialog user={user} onClose={close} />}
      {dialog === 'password' && <PasswordDialog shortest={settings?.shortestPassword} onClose={close} />}
      {dialog === 'pin' && <PinDialog onClose={close} />}
      {dialog === 'second-factor' && <SecondFactorDialog onClose={close} />}
      {dialog === 'log-out' && (
        <ConfirmDialog
          title="Some of your work is not sent yet"
          confirmLabel="Log Out"
          onConfirm={() => void signOut(session)}
          onClose={close}
        >
          {pending === 1 ? '1 entry is' : `${pending} entries are`} still on this device. Your work stays here after you
          log out, and is sent under your name when the network allows.
          {refused > 0 && ' What needs attention waits until you sign in here again.'}
        </ConfirmDialog>
      )}
    </>
  );
}
