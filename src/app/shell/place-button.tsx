import { UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconMapPin } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placeInWords } from '../../ui/filters/location-choice';
import { useOwnPlaceOfScreen } from '../../ui/filters/own-place';
import { onDemand } from '../../ui/screens/on-demand';
import { useWorkplace } from '../../ui/workplace';
import classes from './top-bar.module.css';

const PlaceDialog = onDemand(async () => (await import('./place-dialog')).PlaceDialog);

export function PlaceButton(): ReactElement {
  const [{ place }, own] = [useChosenPlace(), useOwnPlaceOfScreen()];
  const [choosing, dialog] = useDisclosure();
  const { facility, unit } = placeInWords(own ?? place, useWorkplace());
  const words = (
    <>
      <IconMapPin size={20} className={classes.pin} />
      <span className={classes.names}>
        <b>{facility}</b> {(!own || own.unitId) && <span>{unit}</span>}
      </span>
    </>
  );
  if (own)
    return (
      <div className={classes.place} data-testid="place">
        {words}
      </div>
    );
  return (
    <>
      <UnstyledButton className={classes.place} data-testid="place" aria-haspopup="dialog" onClick={dialog.open}>
        {words}
        <IconChevronDown size={16} className={classes.arrow} />
      </UnstyledButton>
      {choosing && <PlaceDialog onClose={dialog.close} />}
    </>
  );
}
