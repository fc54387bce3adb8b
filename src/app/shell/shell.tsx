import { ActionIcon, Alert, Badge, Box, Burger } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, NavLink, ScrollRestoration } from 'react-router-dom';
import { useExportsUnderWay } from '../../device/hooks/use-export';
import type { User } from '../../domain/core/permissions';
import type { Settings } from '../../domain/organization/settings';
import { Logo } from '../logo';
import { screensFor } from '../screens';
import { AccountMenu } from './account-menu';
import { ClockWarning } from './clock-warning';
import { Prompts } from './prompts';
import classes from './shell.module.css';
import { SyncStatus } from './sync-status';

interface Props {
  user: User;
  settings: Settings | undefined;
  children: ReactNode;
}

export function Shell({ user, settings, children }: Props): ReactElement {
  const [menuOpen, menu] = useDisclosure();
  const exporting = useExportsUnderWay((exports) => exports.count > 0);
  return (
    <div className={classes.shell}>
      <header className={`${classes.topBar} no-print`}>
        <Burger
          hiddenFrom="sm"
          size="sm"
          w={44}
          h={44}
          pl={12}
          opened={menuOpen}
          onClick={menu.toggle}
          aria-label="Menu"
          aria-expanded={menuOpen}
        />
        <Logo size={32} compact />
        {settings?.fictional && (
          <Badge color="yellow" visibleFrom="xs">
            Fictional demo
          </Badge>
        )}
        <Box flex={1} />
        <SyncStatus />
        <ActionIcon visibleFrom="xs" variant="subtle" color="gray" size={44} aria-label="Print" onClick={() => print()}>
          <IconPrinter size={22} />
        </ActionIcon>
        <AccountMenu user={user} />
      </header>
      <nav aria-label="Main" className={`${classes.menu} no-print`} data-open={menuOpen || undefined}>
        {screensFor(user).map(({ path, label, icon: Icon }) => (
          <NavLink key={path} to={path} className={classes.link} onClick={menu.close}>
            <Icon size={24} stroke={1.7} />
            {label}
          </NavLink>
        ))}
      </nav>
      {exporting && (
        <Alert radius={0} py="xs" pos="fixed" top={60} left={0} right={0} ta="center" style={{ zIndex: 101 }}>
          Your report is being generated. Please do not refresh or close this browser tab/window.
        </Alert>
      )}
      <main className={classes.main}>
        <ClockWarning />
        <Prompts />
        {children}
      </main>
      <footer className={classes.footer}>
        {settings?.fictional && 'Fictional demo · '}© 2026 The Wardlight contributors <Link to="/license">License</Link>
      </footer>
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </div>
  );
}
