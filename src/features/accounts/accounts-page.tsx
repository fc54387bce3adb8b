import { ActionIcon, Badge, Group, MultiSelect } from '@mantine/core';
import { IconKey, IconPencil, IconShieldLock, IconUserCheck, IconUserOff } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useServerExport } from '../../device/hooks/use-export';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { exportAccounts, listAccounts, updateAccount, type AccountRow } from '../../domain/accounts/account-calls';
import { accountRights } from '../../domain/accounts/rights';
import { describeRoles, roleWords } from '../../domain/accounts/roles';
import { can } from '../../domain/core/rights';
import { ROLES } from '../../domain/core/user';
import { LabelSelect } from '../../ui/fields/entry-select';
import { ExportButton } from '../../ui/files/export-button';
import { chipsFor } from '../../ui/filters/chips';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { ConfirmDialog } from '../../ui/forms/confirm-dialog';
import { Offer } from '../../ui/layout/offer';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { LoadedTable, usePaging } from '../../ui/tables/paged-table';
import { NewButton } from '../../ui/tables/row-buttons';
import type { Column } from '../../ui/tables/table';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { AccountDialog } from './account-dialog';
import { ResetPasswordDialog } from './reset-password-dialog';
import { SignInMethodsDialog } from './sign-in-methods-dialog';

const statuses = { all: 'All', active: 'Active', inactive: 'Inactive' };

const filterSchema = z.object({
  status: z.enum(['all', 'active', 'inactive']).catch('all'),
  roles: z.array(z.enum(ROLES)).catch([]),
});

type Task = { kind: 'add' } | { kind: 'edit' | 'toggle' | 'reset' | 'sign-in'; account: AccountRow };

function Operations({
  account,
  disabled,
  onChoose,
}: {
  account: AccountRow;
  disabled: boolean;
  onChoose: (task: Task) => void;
}): ReactElement {
  const operations = [
    ['edit', 'Edit', IconPencil],
    ['toggle', account.status ? 'Deactivate' : 'Activate', account.status ? IconUserOff : IconUserCheck],
    ['reset', 'Reset password of', IconKey],
    ['sign-in', 'Sign-in methods of', IconShieldLock],
  ] as const;
  return (
    <Group gap={4} wrap="nowrap">
      {operations.map(([kind, verb, Icon]) => (
        <ActionIcon
          key={kind}
          variant="default"
          size={44}
          disabled={disabled}
          aria-label={`${verb} ${account.username}`}
          title={`${verb} ${account.username}`}
          onClick={() => onChoose({ kind, account })}
        >
          <Icon size={20} />
        </ActionIcon>
      ))}
    </Group>
  );
}

export function AccountsPage(): ReactElement {
  const { user, facilities, places } = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = useUrlFilters(filterSchema);
  const { status, roles } = values;
  const filter = { status: status === 'all' ? undefined : status === 'active', roles, username: typed };
  const paging = usePaging([5, 10, 20], 10, filter);
  const accounts = useServerQuery(listAccounts, { ...filter, ...paging.asked });
  const build = useServerExport(exportAccounts, filter);
  const update = useServerAction(updateAccount);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  const columns: Column<AccountRow>[] = [
    { title: 'Username', cell: (row) => <b>{row.username}</b> },
    { title: 'Email', cell: (row) => row.email },
    { title: 'First Name', cell: (row) => row.firstName },
    { title: 'Last Name', cell: (row) => row.lastName },
    {
      title: 'Status',
      cell: (row) => <Badge color={row.status ? 'green' : 'gray'}>{row.status ? 'Active' : 'Inactive'}</Badge>,
    },
    { title: 'Roles', cell: (row) => describeRoles(row.roles), wrapAt: 170 },
    {
      title: 'Facility',
      cell: (row) => row.facilityIds.map((id) => places.facilityName(id) || 'Another facility').join(', '),
      wrapAt: 220,
      hidden: facilities.length < 2,
    },
  ];

  return (
    <Page
      title="User Accounts"
      actions={
        <>
          <ExportButton fileName="report.xlsx" what="Accounts" build={build} />
          <NewButton disabled={!can(user, accountRights.create)} onClick={() => setTask({ kind: 'add' })}>
            Add User
          </NewButton>
        </>
      }
    >
      <NeedsServer />
      <FilterBar
        onReset={reset}
        chips={[
          ...(status === 'all' ? [] : [{ label: statuses[status], remove: () => set({ status: 'all' }) }]),
          ...chipsFor(roles, (role) => roleWords[role][0], bind('roles').onChange),
        ]}
        more={
          <>
            <LabelSelect label="User status" labels={statuses} {...bind('status')} />
            <MultiSelect
              label="Roles"
              searchable
              data={ROLES.map((role) => ({ value: role, label: roleWords[role][0] }))}
              {...bind('roles')}
            />
          </>
        }
      >
        <SearchField label="Search by username" value={typed} onChange={setTyped} />
      </FilterBar>
      {can(user, accountRights.update) && accounts.data?.content.some(({ manageable }) => !manageable) && (
        <Offer>You cannot change an account that has a role or a facility that you lack.</Offer>
      )}
      <Section title={`Total: ${accounts.data?.totalElements ?? '…'}`}>
        <LoadedTable
          query={accounts}
          what="accounts"
          label="Accounts"
          paging={paging}
          columns={columns}
          actionsTitle="Operations"
          actions={(account) => (
            <Operations
              account={account}
              disabled={!account.manageable || !can(user, accountRights.update)}
              onChoose={setTask}
            />
          )}
          empty={<Empty title="No accounts match">Change the search or filters, or add someone with Add User.</Empty>}
        />
      </Section>
      {task?.kind === 'add' && <AccountDialog onClose={close} />}
      {task?.kind === 'edit' && <AccountDialog account={task.account} onClose={close} />}
      {task?.kind === 'reset' && <ResetPasswordDialog account={task.account} onClose={close} />}
      {task?.kind === 'sign-in' && <SignInMethodsDialog account={task.account} onClose={close} />}
      {task?.kind === 'toggle' && (
        <ConfirmDialog
          title={task.account.status ? 'Deactivate User' : 'Activate User'}
          onClose={close}
          onConfirm={() => saveAndTell(update({ id: task.account.id, status: !task.account.status }), 'Success!')}
        >
          Are you sure you want to set {task.account.username} {task.account.status ? 'inactive' : 'active'}?
          {task.account.status &&
            ' Their data is erased from each tablet at its next contact, and their unsent work is taken in for review under Devices.'}
        </ConfirmDialog>
      )}
    </Page>
  );
}
