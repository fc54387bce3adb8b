import { useMediaQuery } from '@mantine/hooks';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { can, setupRights } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import type { Settings } from '../../domain/settings/settings';
import { MENU_GROUPS } from '../../ui/screens/feature';
import { auditSiteFor, menuFor } from '../screens/menu';
import { MenuGroup } from './menu-group';
import type { Entry } from './menu-link';
import classes from './side-menu.module.css';
import { useFolds } from './use-folds';

const auditSiteEntry = { label: 'Launch MyAudits', icon: IconExternalLink, group: 'Audits' } as const;

interface Props {
  user: User;
  settings: Settings | undefined;
  /** On a phone, where the menu is otherwise hidden. */
  open: boolean;
  onChoose: () => void;
}

/** Beside the page it shows every link that there is room for, and folds groups, the last first, until the rest fit. */
export function SideMenu({ user, settings, open, onChoose }: Props): ReactElement {
  const isBesidePage = useMediaQuery('(min-width: 48em)', false, { getInitialValueInEffect: false });
  const auditSite = auditSiteFor(user, settings);
  const entries: Entry[] = [...menuFor(user, settings), ...(auditSite ? [{ ...auditSiteEntry, path: auditSite }] : [])];
  const groups = MENU_GROUPS.map((name) => ({ name, entries: entries.filter(({ group }) => group === name) })).filter(
    (group) => group.entries.length > 0,
  );
  // A button takes the room of one link.
  const foldable = groups.filter((group) => group.entries.filter(({ frequent }) => !frequent).length > 1).toReversed();
  const [list, folds] = useFolds(foldable.length, entries.map(({ path }) => path).join());
  const isFolded = (group: (typeof groups)[number]): boolean =>
    isBesidePage &&
    (foldable.slice(0, folds).includes(group) || (group.name === 'Setup' && can(user, setupRights.open)));
  return (
    <nav aria-label="Main" className={`${classes.menu} no-print`} data-open={open || undefined}>
      <div ref={list} className={classes.groups}>
        {groups.map((group) => (
          <MenuGroup key={group.name} {...group} folded={isFolded(group)} onChoose={onChoose} />
        ))}
      </div>
    </nav>
  );
}
