import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useServerAction } from '../../device/hooks/use-server';
import { updateSettings } from '../../domain/settings/update-settings';
import { formatInstant } from '../../domain/time/calendar';
import { saveAndTell } from '../../ui/notify';
import { Prompt } from '../frame/prompts';

interface Props {
  at: string;
  timeZone: string;
  dateFormat: string;
}

export function RestoreNotice({ at, timeZone, dateFormat }: Props): ReactElement {
  const update = useServerAction(updateSettings);
  return (
    <Prompt
      text={`The server went back to a backup from ${formatInstant(at, timeZone, dateFormat)}. Re-check accounts and revoked devices: later changes to them may have been undone.`}
    >
      <Button component={Link} to="/uam" variant="subtle">
        Users
      </Button>
      <Button component={Link} to="/devices" variant="subtle">
        Devices
      </Button>
      <Button onClick={() => saveAndTell(update({ restoredTo: null }), 'Noted')}>Checked</Button>
    </Prompt>
  );
}
