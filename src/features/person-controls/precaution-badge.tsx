import { Badge } from '@mantine/core';
import { IconShirt } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { codeOfEntry } from '../../domain/lists/codes';
import { chosen } from '../../domain/lists/pick-lists';
import { useWorkplace } from '../../ui/workplace';

/** Red is for isolation. Enhanced Barrier keeps nobody in their room, so it is quieter, and shows a gown. */
export function PrecautionBadge({ name }: { name: string }): ReactElement {
  const { precautionTypes } = useWorkplace();
  return codeOfEntry<'precautionTypes'>(chosen(precautionTypes, name)) === 'enhanced-barrier' ? (
    <Badge color="blue" leftSection={<IconShirt size={14} aria-hidden />}>
      {name}
    </Badge>
  ) : (
    <Badge color="red" variant="filled">
      {name}
    </Badge>
  );
}
