import { Paper, Text } from '@mantine/core';
import { IconBiohazard, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import classes from './outbreaks-elsewhere.module.css';
import { useQuery } from '../../device/hooks/use-query';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { counted } from '../../domain/reports/chart';
import { sharesAny } from '../../domain/text/matching';
import { placesIn } from '../../ui/filters/location-choice';
import { Hint } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';

export function OutbreakElsewhere({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const where = useWorkplace().facilities.length > 1 ? `${outbreak.facility}, day` : 'Day';
  return (
    <Paper component={Link} to={`/om/${outbreak.id}`} withBorder className={classes.line}>
      <IconBiohazard size={22} color="var(--mantine-color-error)" aria-hidden />
      <div>
        <Text fw={600}>Elsewhere: {outbreakTitle(outbreak)}</Text>{' '}
        <Hint>
          {where} {outbreak.daysInOutbreak} · {counted(outbreak.totalCases, 'case')}
        </Hint>
      </div>
      <IconChevronRight color="var(--mantine-color-dimmed)" className="no-print" aria-hidden />
    </Paper>
  );
}

/** The active outbreaks on a facility's other units, so that choosing a unit hides none. */
export function OutbreaksOnOtherUnits({ facilityIds, unitIds }: ReturnType<typeof placesIn>): ReactNode {
  const { data = [] } = useQuery(allOutbreaks, { facilityIds, resolved: false });
  return data
    .filter((outbreak) => outbreak.scope === 'Unit' && !sharesAny(unitIds, outbreak.unitIds))
    .map((outbreak) => <OutbreakElsewhere key={outbreak.id} outbreak={outbreak} />);
}
