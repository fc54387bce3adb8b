import { Button, Checkbox, Popover, SimpleGrid } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconColumns3 } from '@tabler/icons-react';
import { use, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { toggled } from '../fields/options';
import { SectionTools } from '../layout/page';
import { useWorkplace } from '../workplace';

type Choice = string[] | null;

/** The titles that this user has chosen for a list on this device, or null. */
export function useChosenColumns(list: string): [Choice, (titles: Choice) => void] {
  const [chosen, choose] = useLocalStorage<Choice>({
    key: `columns ${useWorkplace().user.username} ${list}`,
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  return [chosen, choose];
}

interface Props {
  /** The first is always shown. */
  titles: string[];
  shown: string[];
  onChoose: (titles: Choice) => void;
}

export function ColumnChoice({ titles, shown, onChoose }: Props): ReactElement {
  const slot = use(SectionTools);
  const choice = (
    <Popover position="bottom-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          className="no-print"
          variant="subtle"
          fz="sm"
          px="sm"
          display="flex"
          ml="auto"
          leftSection={<IconColumns3 size={18} />}
        >
          Columns: {shown.length} of {titles.length}
        </Button>
      </Popover.Target>
      <Popover.Dropdown mah="60dvh" style={{ overflowY: 'auto' }} data-repeats>
        <SimpleGrid cols={titles.length > 12 ? 3 : 2} verticalSpacing={0}>
          {titles.slice(1).map((title) => (
            <Checkbox
              key={title}
              label={title}
              checked={shown.includes(title)}
              onChange={() => onChoose(toggled(shown, title))}
            />
          ))}
        </SimpleGrid>
        <Button variant="default" mt="xs" onClick={() => onChoose(null)}>
          Show what fits
        </Button>
      </Popover.Dropdown>
    </Popover>
  );
  return slot ? createPortal(choice, slot) : choice;
}
