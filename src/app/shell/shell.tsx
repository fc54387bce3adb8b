import { ActionIcon, Badge, Box, Burger, Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, ScrollRestoration, useLocation } from 'react-router-dom';
import { can, setupRights } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import type { Settings } from '../../domain/settings/settings';
import { onDemand } from '../../ui/screens/on-demand';
import { PinOffer } from '../account/pin-offer';
import { Logo } from '../frame/logo';
import { Prompts } from '../frame/prompts';
import { AccountMenu } from './account-menu';
import { ClockWarning } from './clock-warning';
import { HelpButton } from './help-button';
import { SideMenu } from './side-menu';
import { SyncStatus } from './sync-status';
import classes from './shell.module.css';

const RestoreNotice = onDemand(async () => (await import('./restore-notice')).RestoreNotice);
const RecoveryKeyNotice = onDemand(async () => (await import('./recovery-key-notice')).RecoveryKeyNotice);

interface Props {
  user: User;
  settings: Settings | undefined;
  timeZone: string;
  onSearchSlot?: (slot: HTMLDivElement | null) => void;
  children: ReactNode;
}

/** The launcher, and the addresses that lead to it, have no menu and no sync status. */
const BARE_PATHS = /^\/(launcher|login)?\/?$/;

export function Shell({ user, settings, timeZone, onSearchSlot, children }: Props): ReactElement {
  const [menuOpen, menu] = useDisclosure();
  const bare = BARE_PATHS.test(useLocation().pathname);
  return (
    <div className={classes.shell} data-bare={bare || undefined}>
      <header className={`${classes.topBar} no-print`}>
        {!bare && (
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
        )}
        <Link to="/" aria-label="Wardlight home" className={classes.home}>
          <Logo size={32} compact={!bare} />
        </Link>
        {settings?.fictional && (
          <Badge color="yellow" visibleFrom="sm">
            Fictional demo
          </Badge>
        )}
        <Box flex={1} />
        {!bare && <SyncStatus />}
        {!bare && <Box display="flex" ref={onSearchSlot} />}
        {settings?.resourcesLink && (
          <Button
            component="a"
            href={settings.resourcesLink}
            target="_blank"
            rel="noreferrer"
            visibleFrom="sm"
            variant="subtle"
            color="gray"
            fz="sm"
            fw={500}
            px="xs"
            flex="none"
          >
            Resources
          </Button>
        )}
        <HelpButton infoLink={settings?.infoLink} />
        {!bare && (
          <ActionIcon
            visibleFrom="xs"
            variant="subtle"
            color="gray"
            size={44}
            aria-label="Print"
            onClick={() => print()}
          >
            <IconPrinter size={22} />
          </ActionIcon>
        )}
        <AccountMenu user={user} settings={settings} />
      </header>
      {!bare && <SideMenu user={user} settings={settings} open={menuOpen} onChoose={menu.close} />}
      <main className={classes.main}>
        <ClockWarning />
        <Prompts />
        {settings?.restoredTo && can(user, setupRights.manage) && (
          <RestoreNotice at={settings.restoredTo} timeZone={timeZone} dateFormat={settings.dateFormat} />
        )}
        {settings && !settings.fictional && can(user, setupRights.manage) && <RecoveryKeyNotice />}
        <PinOffer />
        {children}
      </main>
      <footer className={classes.footer}>
        {settings?.fictional && 'Fictional demo · '}© 2026 The Wardlight contributors <Link to="/license">License</Link>
      </footer>
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </div>
  );
}
