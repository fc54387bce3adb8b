import { Text } from '@mantine/core';
import { IconBiohazard } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { counted } from '../../domain/reports/chart';
import { sharesAny } from '../../domain/text/matching';
import { placesIn } from '../../ui/filters/location-choice';
import { LinkLine } from '../../ui/layout/link-line';
import { Hint } from '../../ui/layout/page';
import { useWorkplace } from '../../ui/workplace';

export function OutbreakElsewhere({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const where = useWorkplace().facilities.length > 1 ? `${outbreak.facility}, day` : 'Day';
  return (
    <LinkLine
      to={`/om/${outbreak.id}`}
      icon={<IconBiohazard size={22} color="var(--mantine-color-error)" aria-hidden />}
    >
      <Text fw={600}>Elsewhere: {outbreakTitle(outbreak)}</Text>{' '}
      <Hint>
        {where} {outbreak.daysInOutbreak} · {counted(outbreak.totalCases, 'case')}
      </Hint>
    </LinkLine>
  );
}

/** The active outbreaks on a facility's other units, so that choosing a unit hides none. */
export function OutbreaksOnOtherUnits({ facilityIds, unitIds }: ReturnType<typeof placesIn>): ReactNode {
  const { data = [] } = useQuery(allOutbreaks, { facilityIds, resolved: false });
  return data
    .filter((outbreak) => outbreak.scope === 'Unit' && !sharesAny(unitIds, outbreak.unitIds))
    .map((outbreak) => <OutbreakElsewhere key={outbreak.id} outbreak={outbreak} />);
}
