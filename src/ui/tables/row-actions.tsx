import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { IconButton } from '../layout/icon-button';
import type { Entries } from './columns';
import type { RowState } from './live-row';
import { RowButtons, RowMenu } from './row-buttons';

interface Props<Row> {
  of: Entries<Row>;
  row: Row;
  /** Given when the row has details to open. */
  details: RowState | undefined;
}

/** A row's own buttons, then its menu. The details open from the menu, where there is one. */
export function RowActions<Row>({ of: { actions, menu }, row, details }: Props<Row>): ReactElement {
  const more = menu?.(row);
  const toggle = details && { label: details.expanded ? 'Hide details' : 'Show details', onClick: details.toggle };
  return (
    <RowButtons>
      {actions?.(row)}
      {more ? (
        <RowMenu label={more.label} actions={toggle ? [toggle, ...more.actions] : more.actions} />
      ) : (
        toggle && <IconButton icon={details.expanded ? IconChevronUp : IconChevronDown} word="Details" {...toggle} />
      )}
    </RowButtons>
  );
}
