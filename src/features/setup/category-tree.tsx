import { Group, Text, TextInput } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { groupBy } from '../../domain/core/group-by';
import type { Facility } from '../../domain/places/places';
import { renameCategory } from '../../domain/places/update-facility';
import { useDialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { IconButton } from '../../ui/layout/icon-button';
import { Section } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';
import classes from './setup.module.css';

interface Branch {
  category: string;
  subCategory?: string;
}

interface BranchesProps {
  facilities: readonly Facility[];
  above?: Branch;
  onRename: (branch: Branch) => void;
}

function Branches({ facilities, above, onRename }: BranchesProps): ReactElement {
  const groups = groupBy(
    facilities,
    (facility) => (above?.subCategory ? null : facility[above ? 'subCategory' : 'category']) ?? '',
  );
  return (
    <ul className={classes.branch}>
      {groups.get('')?.map(({ id, displayText }) => (
        <Text component="li" key={id} py={4}>
          {displayText}
        </Text>
      ))}
      {[...groups]
        .filter(([name]) => name !== '')
        .map(([name, members]) => {
          const branch = above ? { ...above, subCategory: name } : { category: name };
          return (
            <li key={name}>
              <Group gap={4}>
                <Text fw={600}>{name}</Text>
                <IconButton icon={IconPencil} label={`Rename ${name}`} onClick={() => onRename(branch)} />
              </Group>
              <Branches facilities={members} above={branch} onRename={onRename} />
            </li>
          );
        })}
    </ul>
  );
}

export function CategoryTree(): ReactElement {
  const { facilities } = useWorkplace();
  const rename = useServerAction(renameCategory);
  const dialog = useDialog<Branch>('category');
  const branch = dialog.subject;
  return (
    <Section title="Category tree">
      <Text c="dimmed">
        Filters group facilities this way. To move a facility, or to start a category, edit the facility.
      </Text>
      <Branches facilities={facilities} onRename={dialog.open} />
      {branch && (
        <FormDialog
          title={`Rename ${branch.subCategory ?? branch.category}`}
          initialValues={{ displayText: branch.subCategory ?? branch.category }}
          dialog={dialog}
          onSave={(values) => rename({ ...branch, ...values }).then(() => `Renamed to ${values.displayText}`)}
        >
          {(form) => (
            <TextInput
              label="Name"
              description="Giving it the name of another joins the two"
              withAsterisk
              data-autofocus
              {...form.getInputProps('displayText')}
            />
          )}
        </FormDialog>
      )}
    </Section>
  );
}
