import { useDisclosure, useIntersection } from '@mantine/hooks';
import { memo, type ReactElement, type ReactNode, type Ref } from 'react';
import type { Entries } from './columns';

/** A list this short is never slow to draw. */
const ALWAYS_LIVE = 30;
const NEAR = { rootMargin: '100% 0px' };

export interface RowState {
  /** For the element whose nearness to the screen counts. */
  ref: Ref<never> | undefined;
  expanded: boolean;
  toggle: () => void;
}

interface Props {
  row: never;
  at: number;
  /** Changes when every row must be drawn again. */
  layout?: string;
  draw: (row: never, state: RowState) => ReactNode;
}

type DrawnProps = Props & { live: boolean; state: RowState };

const Drawn = memo(
  ({ row, draw, state }: DrawnProps) => draw(row, state),
  (before, after) =>
    before.layout === after.layout &&
    before.state.expanded === after.state.expanded &&
    before.state.ref === after.state.ref &&
    (after.live
      ? before.draw === after.draw && before.row === after.row
      : before.row === after.row || JSON.stringify(before.row) === JSON.stringify(after.row)),
);

/** Far from the screen, a row is drawn again only if its record changes. So a long list does not slow each tap. */
function LiveRow(props: Props): ReactElement {
  const { ref, entry } = useIntersection(NEAR);
  const [expanded, { toggle }] = useDisclosure();
  const watched = props.at >= ALWAYS_LIVE;
  const state = { ref: watched ? ref : undefined, expanded, toggle };
  return <Drawn {...props} live={!watched || Boolean(entry?.isIntersecting)} state={state} />;
}

export function liveRows<Row>(
  { rows, rowKey }: Entries<Row>,
  draw: (row: Row, state: RowState) => ReactNode,
  layout?: string,
): ReactElement[] {
  return rows.map((row, at) => <LiveRow key={rowKey(row)} row={row as never} at={at} layout={layout} draw={draw} />);
}
