import { ActionIcon } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useDialog } from '../../ui/forms/drafts';
import { onDemand } from '../../ui/screens/on-demand';

const PeopleSearch = onDemand(async () => (await import('../../features/people')).PeopleSearch);

/** Its button goes in the top bar, which is drawn before the organisation that it needs has loaded. */
export function Search({ slot }: { slot: Element }): ReactElement {
  const searching = useDialog('people-search');
  useHotkeys([['mod+K', () => searching.open(true)]]);
  const button = (
    <ActionIcon variant="subtle" color="gray" size={44} aria-label="Find a person" onClick={() => searching.open(true)}>
      <IconSearch size={22} />
    </ActionIcon>
  );
  return (
    <>
      {createPortal(button, slot)}
      {searching.subject && <PeopleSearch onClose={searching.close} />}
    </>
  );
}
