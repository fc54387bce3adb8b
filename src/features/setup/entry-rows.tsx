import { Button, Text } from '@mantine/core';
import { IconArchive, IconArrowDown, IconArrowUp, IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import type { PickList } from '../../domain/lists/define-list';
import { moveEntry, updateEntry } from '../../domain/lists/entries';
import type { AnyEntry } from '../../domain/lists/entry';
import { IconButton } from '../../ui/layout/icon-button';
import { Hint } from '../../ui/layout/page';
import { notifyNotSaved, saveAndTell } from '../../ui/notify';
import { fieldsOf } from './entry-fields';
import { showField } from './field';
import classes from './setup.module.css';

function detailsInWords(list: PickList, entry: AnyEntry): string {
  return fieldsOf(list, entry)
    .flatMap(({ name, field }) => {
      const value = entry[name];
      if (name === 'countsAs') return value ? `Counts as ${showField(field, value)}` : [];
      if (value === false || (Array.isArray(value) && value.length === 0)) return [];
      return value === true ? field.label : showField(field, value);
    })
    .join(' · ');
}

interface Props {
  list: PickList;
  label: string;
  entries: readonly AnyEntry[];
  onEdit: (entry: AnyEntry) => void;
}

export function EntryRows({ list, label, entries, onEdit }: Props): ReactElement {
  const [update, move] = [useServerAction(updateEntry), useServerAction(moveEntry)];
  const archive = ({ id, displayText }: AnyEntry, archived: boolean): void =>
    saveAndTell(update({ list: list.name, id, archived }), `${displayText} ${archived ? 'archived' : 'restored'}`);
  const shift = ({ id }: AnyEntry, direction: 'up' | 'down'): void =>
    void move({ list: list.name, id, direction }).catch(notifyNotSaved);
  return (
    <ol className={classes.rows} aria-label={label}>
      {entries.map((entry, row) => (
        <li key={entry.id}>
          <div>
            <Text>{entry.displayText}</Text>
            <Hint>{detailsInWords(list, entry)}</Hint>
          </div>
          {entry.archived ? (
            <Button variant="subtle" aria-label={`Restore ${entry.displayText}`} onClick={() => archive(entry, false)}>
              Restore
            </Button>
          ) : (
            <>
              <IconButton
                icon={IconArrowUp}
                label={`Move ${entry.displayText} up`}
                word="Up"
                disabled={row === 0}
                onClick={() => shift(entry, 'up')}
              />
              <IconButton
                icon={IconArrowDown}
                label={`Move ${entry.displayText} down`}
                word="Down"
                disabled={row === entries.length - 1}
                onClick={() => shift(entry, 'down')}
              />
              <IconButton icon={IconPencil} label={`Edit ${entry.displayText}`} onClick={() => onEdit(entry)} />
              <IconButton
                icon={IconArchive}
                label={`Archive ${entry.displayText}`}
                onClick={() => archive(entry, true)}
              />
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
