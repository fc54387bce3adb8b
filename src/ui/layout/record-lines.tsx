import { Button, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import type { QueryState } from '../../domain/core/query';
import { Loaded } from './query-states';
import classes from './record-lines.module.css';

/** Stands where a line would. */
export function QuietLine({ children }: { children: ReactNode }): ReactElement {
  return <div className={classes.quiet}>{children}</div>;
}

/** While a query has no answer, it takes the room of one line, and never says "none". */
export function LoadedLines<Data>(props: {
  query: QueryState<Data>;
  what: string;
  children: (data: Data) => ReactNode;
}): ReactElement {
  const { query, what } = props;
  if (query.data !== undefined || query.error !== undefined) return <Loaded {...props} />;
  return (
    <div className={classes.quiet} role="progressbar" aria-label={`Loading ${what}`}>
      Loading…
    </div>
  );
}

export function RecordLines({ none, children }: { none?: string; children: ReactElement[] }): ReactElement {
  return children.length === 0 ? <QuietLine>{none}</QuietLine> : <div>{children}</div>;
}

/** Records that are over, out of the way until someone has one to correct. */
export function EndedLines({ what, children }: { what: string; children: ReactElement[] }): ReactElement | null {
  const [shown, setShown] = useState(false);
  if (children.length === 0) return null;
  return (
    <>
      <Button variant="subtle" fz="sm" px="xs" ml={-10} aria-expanded={shown} onClick={() => setShown(!shown)}>
        Ended {what} ({children.length})
      </Button>
      {shown && <div>{children}</div>}
    </>
  );
}

interface LineProps {
  /** Its name, and any tags. */
  children: ReactNode;
  /** Blank ones are left out. */
  facts?: (string | false | null | undefined)[];
  /** Absent when there is nothing that this user could open. */
  onOpen?: (() => void) | false;
  /** Its other actions, at the end of the line. */
  menu?: ReactNode;
}

/** A record in one line, which opens it. */
export function RecordLine({ children, facts = [], onOpen, menu }: LineProps): ReactElement {
  const words = (
    <span className={classes.words}>
      {children}{' '}
      <span className={classes.facts}>
        {facts.filter(Boolean).map((fact, at) => (
          <Fragment key={at}>
            {at > 0 && ' · '}
            <span>{fact}</span>
          </Fragment>
        ))}
      </span>
    </span>
  );
  const line = onOpen ? (
    <UnstyledButton className={classes.line} onClick={onOpen}>
      {words}
      <IconChevronRight size={18} aria-hidden />
    </UnstyledButton>
  ) : (
    <div className={classes.line}>{words}</div>
  );
  return menu ? (
    <div className={classes.withMenu}>
      {line}
      {menu}
    </div>
  ) : (
    line
  );
}
