import { useDisclosure } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import { Link, ScrollRestoration, useMatch, useNavigation } from 'react-router-dom';
import { can, setupRights } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import type { Settings } from '../../domain/settings/settings';
import { onDemand } from '../../ui/screens/on-demand';
import { PinOffer } from '../account/pin-offer';
import { Prompts } from '../frame/prompts';
import { ClockWarning } from './clock-warning';
import { PlaceOnPaper } from './place-on-paper';
import { SideMenu } from './side-menu';
import { TopBar } from './top-bar';
import classes from './shell.module.css';

const RestoreNotice = onDemand(async () => (await import('./restore-notice')).RestoreNotice);
const RecoveryKeyNotice = onDemand(async () => (await import('./recovery-key-notice')).RecoveryKeyNotice);

interface Props {
  user: User;
  settings: Settings | undefined;
  timeZone: string;
  children: ReactNode;
}

export function Shell({ user, settings, timeZone, children }: Props): ReactElement {
  const [menuOpen, menu] = useDisclosure();
  // The launcher has no menu and no sync status.
  const bare = useMatch('/launcher') !== null;
  // While the next screen's code loads, a tap that is meant for it would land on this one.
  const isLeaving = useNavigation().state === 'loading';
  return (
    <div className={classes.shell} data-bare={bare || undefined}>
      <TopBar user={user} settings={settings} bare={bare} menuOpen={menuOpen} onMenu={menu.toggle} />
      {!bare && <SideMenu user={user} settings={settings} open={menuOpen} onChoose={menu.close} />}
      <main className={classes.main} inert={isLeaving}>
        <ClockWarning />
        <Prompts />
        {settings?.restoredTo && can(user, setupRights.manage) && (
          <RestoreNotice at={settings.restoredTo} timeZone={timeZone} dateFormat={settings.dateFormat} />
        )}
        {settings && !settings.fictional && can(user, setupRights.manage) && <RecoveryKeyNotice />}
        <PinOffer />
        {settings && <PlaceOnPaper />}
        {children}
      </main>
      <footer className={classes.footer}>
        {settings?.fictional && 'Fictional demo · '}© 2026 The Wardlight contributors <Link to="/license">License</Link>
      </footer>
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </div>
  );
}
