import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { invalid } from '../../domain/core/problem';
import type { Unit } from '../../domain/places/places';
import { readRooms, type NewRoom } from '../../domain/places/read-rooms';
import { addRooms } from '../../domain/places/rooms';
import { createUnit, updateUnit } from '../../domain/places/units';
import { roomsAndBeds, RoomsField } from '../../ui/fields/rooms-field';
import { TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { ArchivedSwitch } from './archived-switch';

const CODE_HELP = 'What imported files and other systems call this unit';

function roomsIn(text: string): NewRoom[] {
  const { rooms, error } = readRooms(text);
  if (error) throw invalid({ rooms: error });
  return rooms;
}

export function NewUnitDialog({ facilityId, dialog }: { facilityId: number; dialog: Dialog }): ReactElement {
  const create = useServerAction(createUnit);
  return (
    <FormDialog
      title="Add a unit"
      initialValues={{ displayText: '', code: '', rooms: '' }}
      dialog={dialog}
      onSave={async (values) => {
        await create({ ...values, facilityId, rooms: roomsIn(values.rooms) });
        return `${values.displayText} added`;
      }}
    >
      {(form) => (
        <>
          <TextField label="Unit name" withAsterisk data-autofocus {...form.getInputProps('displayText')} />
          <TextField
            label="Code"
            description={CODE_HELP}
            placeholder="The same as its name"
            {...form.getInputProps('code')}
          />
          <RoomsField {...form.getInputProps('rooms')} />
        </>
      )}
    </FormDialog>
  );
}

export function EditUnitDialog({ unit, dialog }: { unit: Unit; dialog: Dialog }): ReactElement {
  const update = useServerAction(updateUnit);
  const from = { displayText: unit.displayText, code: unit.code, archived: unit.archived ?? false };
  return (
    <FormDialog
      title={`Edit ${unit.displayText}`}
      initialValues={from}
      dialog={dialog}
      onSave={(values) => update({ ...values, id: unit.id, from }).then(() => `${values.displayText} saved`)}
    >
      {(form) => (
        <>
          <TextField label="Unit name" withAsterisk {...form.getInputProps('displayText')} />
          <TextField label="Code" description={CODE_HELP} withAsterisk {...form.getInputProps('code')} />
          <ArchivedSwitch {...form.getInputProps('archived', { type: 'checkbox' })} />
        </>
      )}
    </FormDialog>
  );
}

export function AddRoomsDialog({ unit, dialog }: { unit: Unit; dialog: Dialog }): ReactElement {
  const add = useServerAction(addRooms);
  return (
    <FormDialog
      title={`Add rooms to ${unit.displayText}`}
      initialValues={{ rooms: '' }}
      dialog={dialog}
      onSave={async (values) => {
        const rooms = roomsIn(values.rooms);
        await add({ id: unit.id, rooms });
        return `${roomsAndBeds(rooms)} added`;
      }}
    >
      {(form) => <RoomsField required {...form.getInputProps('rooms')} />}
    </FormDialog>
  );
}
