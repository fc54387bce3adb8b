import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useServerQuery } from '../../device/hooks/use-server';
import { getBackups } from '../../domain/backups/recovery-key';
import { Prompt } from '../frame/prompts';

const PAGE = '/setup/backups';

export function RecoveryKeyNotice(): ReactElement | null {
  const { data } = useServerQuery(getBackups, {});
  const { pathname } = useLocation();
  if (data?.recoveryKey !== null || pathname === PAGE) return null;
  return (
    <Prompt text="Nobody has kept a recovery key for the backups. Until then, only an administrator's password guards them.">
      <Button component={Link} to={PAGE}>
        Keep a key
      </Button>
    </Prompt>
  );
}
