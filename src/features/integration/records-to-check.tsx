import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import type { Page } from '../../domain/core/paging';
import { can } from '../../domain/core/rights';
import {
  listToCheck,
  rightToSettle,
  settleToCheck,
  type Pulled,
  type ToCheck,
} from '../../domain/integration/records-to-check';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Facts } from '../../ui/layout/facts';
import { Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { ListEnd, useShowMore, type Paging } from '../../ui/tables/paged-table';
import { useWorkplace } from '../../ui/workplace';
import { actionWords, SettleDialog } from './settle-dialog';

function meanwhile({ counted, action }: ToCheck): string | undefined {
  if (!action) return undefined;
  return counted ? 'It counts, as it is recorded here' : 'It is in no figure';
}

function Cards({ page, paging }: { page: Page<ToCheck>; paging: Paging }): ReactElement {
  const [workplace, confirm, settle] = [useWorkplace(), useConfirm(), useServerAction(settleToCheck)];
  const [settling, setSettling] = useState<ToCheck>();
  const dismiss = ({ id, name, title }: ToCheck): void =>
    confirm.ask({
      title: `Dismiss ${name}: ${title}?`,
      children: 'Nothing changes here. It comes back only if the records system says something else.',
      onConfirm: () => saveAndTell(settle({ id, dismiss: true }), 'Dismissed'),
    });
  return (
    <Stack gap="xs" className="no-print">
      {page.content.map((item) => (
        <Paper key={item.id} component="article" aria-label={`${item.name}: ${item.title}`} withBorder p="sm">
          <Stack gap="xs">
            <Text fw={600}>
              {item.name}: {item.title}
            </Text>
            <Text>{item.reason}</Text>
            <Facts size="sm" facts={[...item.facts, ['Meanwhile', meanwhile(item)]]} />
            {can(workplace.user, rightToSettle[item.what]) && (
              <Group gap="xs">
                {item.action && <Button onClick={() => setSettling(item)}>{actionWords[item.action].label}</Button>}
                <Button variant="default" onClick={() => dismiss(item)}>
                  Dismiss
                </Button>
              </Group>
            )}
          </Stack>
        </Paper>
      ))}
      <ListEnd page={page} paging={paging} />
      {settling?.action && (
        <SettleDialog item={settling} action={settling.action} onClose={() => setSettling(undefined)} />
      )}
      {confirm.dialog}
    </Stack>
  );
}

export function RecordsToCheck({ what }: { what?: Pulled }): ReactElement {
  const paging = useShowMore();
  return (
    <Loaded query={useServerQuery(listToCheck, { what, ...paging.asked })} what="records to check">
      {(answer) =>
        answer.totalElements > 0 ? (
          <Cards page={answer} paging={paging} />
        ) : (
          <Text c="dimmed">Nothing. What a sync cannot read for certain waits here.</Text>
        )
      }
    </Loaded>
  );
}

/** On a resident's tab, which works offline, it takes no room unless there is something to check. */
export function ResidentRecordsToCheck({ what, personId }: { what: Pulled; personId: string }): ReactElement | false {
  const paging = useShowMore();
  const { data } = useServerQuery(listToCheck, { what, personId, ...paging.asked });
  return data !== undefined && data.totalElements > 0 && <Cards page={data} paging={paging} />;
}
