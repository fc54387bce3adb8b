import { Badge, Box } from '@mantine/core';
import { IconBooks, IconMenu2, IconPrinter, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { personRights } from '../../domain/people/rights';
import type { Settings } from '../../domain/settings/settings';
import { printPage } from '../../ui/printing';
import { AccountMenu } from './account-menu';
import { HelpButton } from './help-button';
import { PlaceButton } from './place-button';
import { Search } from './search';
import { SyncStatus } from './sync-status';
import { ToolButton } from './tool-button';
import classes from './top-bar.module.css';

interface Props {
  user: User;
  /** Undefined until the organisation has been read. */
  settings: Settings | undefined;
  /** The launcher's, with only what needs no screen. */
  bare: boolean;
  menuOpen: boolean;
  onMenu: () => void;
}

export function TopBar({ user, settings, bare, menuOpen, onMenu }: Props): ReactElement {
  return (
    <header className={`${classes.topBar} no-print`} data-bare={bare || undefined}>
      <div className={classes.row}>
        {!bare && (
          <Box hiddenFrom="sm">
            <ToolButton icon={menuOpen ? IconX : IconMenu2} word="Menu" aria-expanded={menuOpen} onClick={onMenu} />
          </Box>
        )}
        <Link to="/" aria-label="Wardlight home" className={classes.home}>
          <img src="/icon.svg" alt="" width={32} height={32} />
          <span className={classes.brand}>Wardlight</span>
        </Link>
        {!bare && settings && <PlaceButton />}
        {settings?.fictional && (
          <Badge color="yellow" className={classes.demo}>
            Fictional demo
          </Badge>
        )}
        <Box flex={1} />
        {!bare && <SyncStatus />}
        {!bare && settings && can(user, personRights.read) && <Search />}
        {settings?.resourcesLink && (
          <ToolButton
            spare
            icon={IconBooks}
            word="Resources"
            link={{ to: settings.resourcesLink, target: '_blank', rel: 'noreferrer' }}
          />
        )}
        <HelpButton infoLink={settings?.infoLink} />
        {!bare && <ToolButton spare icon={IconPrinter} word="Print" onClick={printPage} />}
        <AccountMenu user={user} settings={settings} />
      </div>
    </header>
  );
}
