import { useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useDialog } from '../../ui/forms/drafts';
import { onDemand } from '../../ui/screens/on-demand';
import { ToolButton } from './tool-button';

const PeopleSearch = onDemand(async () => (await import('../../features/people')).PeopleSearch);

export function Search(): ReactElement {
  const searching = useDialog('people-search');
  useHotkeys([['mod+K', () => searching.open(true)]]);
  return (
    <>
      <ToolButton icon={IconSearch} word="Find" aria-label="Find a person" onClick={() => searching.open(true)} />
      {searching.subject && <PeopleSearch onClose={searching.close} />}
    </>
  );
}
