import type { ReactElement, ReactNode } from 'react';
import { Section } from '../../ui/layout/page';
import classes from './dashboard.module.css';

interface Props {
  title: string;
  note?: string;
  /** What is said when there is nothing to show. */
  nothing: string | false;
  link: ReactNode;
  /** It may share its row. */
  half?: true;
  children: ReactNode;
}

/** One with nothing to show is a single line, under those that have something. */
export function RecentPanel({ title, note, nothing, link, half, children }: Props): ReactElement {
  return (
    <div className={classes.panel} data-half={half} data-empty={nothing ? true : undefined}>
      <Section title={title} note={nothing || note} actions={link}>
        {!nothing && children}
      </Section>
    </div>
  );
}
