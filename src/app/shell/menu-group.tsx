import { UnstyledButton } from '@mantine/core';
import { useClickOutside } from '@mantine/hooks';
import {
  IconCalendar,
  IconChevronRight,
  IconClipboardList,
  IconDots,
  IconReportAnalytics,
  IconSettings,
  IconUsers,
} from '@tabler/icons-react';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import { MenuLink, type Entry } from './menu-link';
import classes from './side-menu.module.css';

const icons = {
  Today: IconCalendar,
  People: IconUsers,
  Audits: IconClipboardList,
  Reports: IconReportAnalytics,
  Setup: IconSettings,
};

interface Links {
  entries: Entry[];
  onChoose: () => void;
}

function LinkList({ entries, onChoose }: Links): ReactElement {
  return (
    <ul className={classes.links}>
      {entries.map((entry) => (
        <MenuLink key={entry.path} entry={entry} onChoose={onChoose} />
      ))}
    </ul>
  );
}

/** A button that shows its links beside the menu. `isRest` says that others of the group are in view above it. */
function Flyout({ name, isRest, entries }: { name: Entry['group']; isRest: boolean; entries: Entry[] }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  const [openAt, setOpenAt] = useState<number>();
  const [open, close] = [openAt !== undefined, (): void => setOpenAt(undefined)];
  const whole = useClickOutside<HTMLDivElement>(close, ['pointerdown', 'focusin']);
  const Icon = isRest ? IconDots : icons[name];
  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    close();
    button.current?.focus();
  }
  return (
    <div ref={whole} role="presentation" className={classes.folded} onKeyDown={closeOnEscape}>
      <UnstyledButton
        ref={button}
        className={classes.link}
        aria-label={isRest ? `More in ${name}` : undefined}
        aria-expanded={open}
        onClick={({ currentTarget }) => setOpenAt(open ? undefined : currentTarget.getBoundingClientRect().top)}
      >
        <Icon stroke={1.7} />
        <span>{isRest ? 'More' : name}</span>
        <IconChevronRight className={classes.chevron} />
      </UnstyledButton>
      <div className={classes.flyout} hidden={!open} style={{ '--button-top': `${openAt ?? 0}px` } as CSSProperties}>
        <LinkList entries={entries} onChoose={close} />
      </div>
    </div>
  );
}

export function MenuGroup({
  name,
  entries,
  folded,
  onChoose,
}: Links & { name: Entry['group']; folded: boolean }): ReactElement {
  const inView = entries.filter(({ frequent }) => frequent ?? !folded);
  const rest = entries.filter((entry) => !inView.includes(entry));
  return (
    <div role="group" aria-label={name} className={classes.group}>
      {inView.length > 0 && (
        <>
          <div className={classes.heading} aria-hidden>
            {name}
          </div>
          <LinkList entries={inView} onChoose={onChoose} />
        </>
      )}
      {rest.length > 0 && <Flyout name={name} isRest={inView.length > 0} entries={rest} />}
    </div>
  );
}
