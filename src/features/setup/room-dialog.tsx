import { Group, Switch } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import type { Room } from '../../domain/places/places';
import { MOST_BEDS } from '../../domain/places/read-rooms';
import { updateRoom } from '../../domain/places/rooms';
import { TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { IconButton } from '../../ui/layout/icon-button';
import { AddButton } from '../../ui/tables/row-buttons';
import { ArchivedSwitch } from './archived-switch';

type BedValues = { id?: number; displayText: string; archived: boolean };

export function RoomDialog({ unitId, room, dialog }: { unitId: number; room: Room; dialog: Dialog }): ReactElement {
  const update = useServerAction(updateRoom);
  const from = { displayText: room.displayText, archived: room.archived ?? false };
  const beds: BedValues[] = room.beds.map((bed) => ({ archived: false, ...bed }));
  return (
    <FormDialog
      title={`Room ${room.displayText}`}
      initialValues={{ ...from, beds }}
      dialog={dialog}
      onSave={(values) =>
        update({ ...values, id: unitId, roomId: room.id, from }).then(() => `Room ${values.displayText} saved`)
      }
    >
      {(form) => (
        <>
          <TextField label="Room name" withAsterisk {...form.getInputProps('displayText')} />
          {form.values.beds.map((bed, row) => (
            <Group key={row} align="flex-start" wrap="nowrap">
              <TextField
                label={`Bed ${row + 1}`}
                withAsterisk
                flex={1}
                {...form.getInputProps(`beds.${row}.displayText`)}
              />
              <Group w={130} mt={25}>
                {bed.id ? (
                  <Switch
                    label="Archived"
                    aria-label={`Bed ${row + 1} archived`}
                    {...form.getInputProps(`beds.${row}.archived`, { type: 'checkbox' })}
                  />
                ) : (
                  <IconButton
                    icon={IconTrash}
                    label={`Remove bed ${row + 1}`}
                    onClick={() => form.removeListItem('beds', row)}
                  />
                )}
              </Group>
            </Group>
          ))}
          <AddButton
            variant="default"
            disabled={form.values.beds.length >= MOST_BEDS}
            onClick={() =>
              form.insertListItem('beds', {
                displayText: String.fromCodePoint(65 + form.values.beds.length),
                archived: false,
              })
            }
          >
            Add a bed
          </AddButton>
          <ArchivedSwitch label="Whole room archived" {...form.getInputProps('archived', { type: 'checkbox' })} />
        </>
      )}
    </FormDialog>
  );
}
