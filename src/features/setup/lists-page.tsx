import { Select, Stack, Text } from '@mantine/core';
import { Suspense, use, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { catalogue } from '../../domain/catalogue';
import { groupBy } from '../../domain/core/group-by';
import { listNamed, pickLists, siblingsOf, type ListName, type PickList } from '../../domain/lists/define-list';
import { getList } from '../../domain/lists/entries';
import type { AnyEntry } from '../../domain/lists/entry';
import { offered } from '../../domain/lists/pick-lists';
import { EntrySelect } from '../../ui/fields/entry-select';
import { FieldGrid } from '../../ui/fields/text-fields';
import { useDialog } from '../../ui/forms/drafts';
import { Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { AddButton } from '../../ui/tables/row-buttons';
import { NeedsServer } from '../notices';
import { EntryDialog } from './entry-dialog';
import { EntryRows } from './entry-rows';

const loadingLists = catalogue.collect(pickLists);

interface EditorProps {
  list: PickList;
  entries: AnyEntry[];
  /** Such as the site whose symptoms these are. */
  place: Partial<AnyEntry>;
}

function ListEditor({ list, entries, place }: EditorProps): ReactElement {
  const { title, one, about } = list;
  const dialog = useDialog<Partial<AnyEntry>>(`entry/${list.name}`);
  const shown = siblingsOf(list, entries, place);
  const [inUse, archived] = [offered(shown), shown.filter((entry) => entry.archived)];
  return (
    <Stack>
      <Section
        title={title}
        note={`${inUse.length} on offer`}
        actions={<AddButton onClick={() => dialog.open(place)}>Add {one}</AddButton>}
      >
        {about && <Text c="dimmed">{about}</Text>}
        {inUse.length === 0 ? (
          <Empty title="Nothing is on offer">Add {one} to offer it in forms.</Empty>
        ) : (
          <EntryRows list={list} label={title} entries={inUse} onEdit={dialog.open} />
        )}
      </Section>
      {archived.length > 0 && (
        <Section title="Archived" note="Old records keep these, but forms do not offer them">
          <EntryRows list={list} label="Archived" entries={archived} onEdit={dialog.open} />
        </Section>
      )}
      {dialog.subject && <EntryDialog list={list} entries={entries} entry={dialog.subject} dialog={dialog} />}
    </Stack>
  );
}

function ChosenList({ list, place }: Omit<EditorProps, 'entries'>): ReactElement {
  return (
    <Loaded query={useQuery(getList, { list: list.name })} what={list.title.toLowerCase()}>
      {(entries) => <ListEditor list={list} entries={entries} place={place} />}
    </Loaded>
  );
}

function ListChooser(): ReactElement {
  const lists = use(loadingLists);
  const listOptions = [...groupBy(lists, ({ group }) => group)].map(([group, under]) => ({
    group,
    items: under.map(({ name, title }) => ({ value: name, label: title })),
  }));
  const [search, setSearch] = useSearchParams();
  const list = lists.find(({ name }) => name === search.get('list')) ?? listNamed(catalogue, 'sites');
  const { within } = list;
  const parentQuery = useQuery(getList, { list: within?.list ?? 'sites' });
  const parents = parentQuery.loading ? undefined : parentQuery.data;
  const parent =
    parents?.find(({ id }) => String(id) === search.get('of')) ?? offered(parents ?? [])[0] ?? parents?.[0];
  return (
    <>
      <FieldGrid>
        <Select<ListName>
          label="List"
          allowDeselect={false}
          maxDropdownHeight="60dvh"
          data={listOptions}
          value={list.name}
          onChange={(next) => next && setSearch({ list: next })}
        />
        {within && (
          <EntrySelect
            label={within.label}
            entries={parents ?? []}
            value={parent?.id ?? null}
            onChange={(id) => setSearch({ list: list.name, of: String(id) })}
          />
        )}
      </FieldGrid>
      {within ? (
        <Loaded query={{ ...parentQuery, data: parent }} what={listNamed(catalogue, within.list).title.toLowerCase()}>
          {({ id }) => <ChosenList key={list.name} list={list} place={{ [within.field]: id }} />}
        </Loaded>
      ) : (
        <ChosenList key={list.name} list={list} place={{}} />
      )}
    </>
  );
}

export function ListsPage(): ReactElement {
  return (
    <Page title="Pick Lists">
      <NeedsServer />
      <Suspense>
        <ListChooser />
      </Suspense>
    </Page>
  );
}
