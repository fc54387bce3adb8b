import { UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconExternalLink, IconSettings } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { can, setupRights } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import type { Settings } from '../../domain/settings/settings';
import type { Launcher } from '../../ui/screens/feature';
import { auditSiteFor, menuFor } from '../screens/menu';
import classes from './shell.module.css';

/** "CareCompliance" is wider than the rail. */
const breakable = (label: string): ReactNode[] =>
  label.split(/(?<=[a-z])(?=[A-Z])/).flatMap((part, at) => [part, <wbr key={at} />]);

const bringIntoView = (submenu: HTMLElement | null): void => submenu?.scrollIntoView({ block: 'nearest' });

function SetupSubmenu({ screens, onChoose }: { screens: Launcher['menu']; onChoose: () => void }): ReactElement {
  const { pathname } = useLocation();
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? screens.some(({ path }) => pathname.startsWith(path));
  const Chevron = open ? IconChevronUp : IconChevronDown;
  return (
    <>
      <UnstyledButton className={classes.link} aria-expanded={open} onClick={() => setToggled(!open)}>
        <IconSettings size={24} stroke={1.7} />
        <span className={classes.expander}>
          Setup <Chevron size={14} />
        </span>
      </UnstyledButton>
      {open && (
        <div ref={toggled ? bringIntoView : undefined} role="group" aria-label="Setup" className={classes.submenu}>
          {screens.map(({ path, label, icon: Icon }) => (
            <NavLink key={path} to={path} className={classes.link} onClick={onChoose}>
              <Icon size={20} stroke={1.7} />
              {label}
            </NavLink>
          ))}
        </div>
      )}
    </>
  );
}

interface Props {
  user: User;
  settings: Settings | undefined;
  /** On a phone, where the menu is otherwise hidden. */
  open: boolean;
  onChoose: () => void;
}

export function SideMenu({ user, settings, open, onChoose }: Props): ReactElement {
  const screens = menuFor(user, settings);
  const setupScreens = can(user, setupRights.open) ? screens.filter(({ setup }) => setup) : [];
  const auditSite = auditSiteFor(user, settings);
  return (
    <nav aria-label="Main" className={`${classes.menu} no-print`} data-open={open || undefined}>
      {screens
        .filter((screen) => !setupScreens.includes(screen))
        .map(({ path, label, icon: Icon }) => (
          <NavLink key={path} to={path} className={classes.link} aria-label={label} onClick={onChoose}>
            <Icon size={24} stroke={1.7} />
            <span>{breakable(label)}</span>
          </NavLink>
        ))}
      {setupScreens.length > 0 && <SetupSubmenu screens={setupScreens} onChoose={onChoose} />}
      {auditSite && (
        <a href={auditSite} target="_blank" rel="noreferrer" className={classes.link} onClick={onChoose}>
          <IconExternalLink size={24} stroke={1.7} />
          Launch MyAudits
        </a>
      )}
    </nav>
  );
}
