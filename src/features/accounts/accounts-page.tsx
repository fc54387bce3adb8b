import { Badge, MultiSelect } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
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
import { IconButton } from '../../ui/layout/icon-button';
import { Offer } from '../../ui/layout/offer';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { NewButton, type RowAction } from '../../ui/tables/row-buttons';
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

const statusOf = ({ status }: AccountRow): ReactElement => (
  <Badge color={status ? 'green' : 'gray'}>{status ? 'Active' : 'Inactive'}</Badge>
);

export function AccountsPage(): ReactElement {
  const { user, facilities, places } = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = useUrlFilters(filterSchema);
  const { status, roles } = values;
  const filter = { status: status === 'all' ? undefined : status === 'active', roles, username: typed };
  const paging = useScrolling(filter);
  const accounts = useServerQuery(listAccounts, { ...filter, ...paging.asked });
  const build = useServerExport(exportAccounts, filter);
  const update = useServerAction(updateAccount);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);

  const operation = (account: AccountRow, kind: Exclude<Task['kind'], 'add'>, label: string): RowAction => ({
    label,
    disabled: !account.manageable || !can(user, accountRights.update),
    onClick: () => setTask({ kind, account }),
  });

  const columns: Column<AccountRow>[] = [
    { title: 'Username', cell: (row) => <b>{row.username}</b> },
    { title: 'Email', cell: (row) => row.email },
    { title: 'First Name', cell: (row) => row.firstName },
    { title: 'Last Name', cell: (row) => row.lastName },
    { title: 'Status', cell: statusOf },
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
          <ExportButton what="Accounts" build={build} />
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
          card={(row) => (
            <CardLines>
              <CardLine>
                {row.firstName} {row.lastName} {statusOf(row)}
              </CardLine>
              <CardNote of={[describeRoles(row.roles)]} />
            </CardLines>
          )}
          actions={(row) => <IconButton icon={IconPencil} {...operation(row, 'edit', `Edit ${row.username}`)} />}
          menu={(row) => ({
            label: `Actions for ${row.username}`,
            actions: [
              operation(row, 'reset', 'Reset password'),
              operation(row, 'sign-in', 'Sign-in methods'),
              operation(row, 'toggle', row.status ? 'Deactivate' : 'Activate'),
            ],
          })}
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
