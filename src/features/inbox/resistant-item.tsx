import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ResistantItem } from '../../domain/acknowledgements/resisted-treatments';
import { can } from '../../domain/core/rights';
import { treatmentRights } from '../../domain/treatments/rights';
import type { ItemProps } from '../../ui/screens/feature';
import { useWorkplace } from '../../ui/workplace';

export function ResistantActions({ item, open }: ItemProps<ResistantItem>): ReactElement {
  const mayChange = can(useWorkplace().user, treatmentRights.modify);
  const hasTimeOut = !['none', 'done'].includes(item.treatment.timeOut);
  return (
    <>
      {mayChange && (
        <Button onClick={() => open(hasTimeOut ? 'timeOut' : 'course')}>
          {hasTimeOut ? 'Stop or change it' : 'Open the treatment'}
        </Button>
      )}
      <Button variant="default" onClick={() => open('none')}>
        No action
      </Button>
    </>
  );
}
