import { Title } from '@mantine/core';
import { useId, type ReactElement, type ReactNode } from 'react';
import classes from './now-tab.module.css';

/** A title with its lines beside it. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={classes.panel}>
      <Title order={3} id={id} className={classes.title}>
        {title}
      </Title>
      <div className={classes.content}>{children}</div>
    </section>
  );
}
