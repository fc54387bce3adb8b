import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconChevronRight, IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { counted } from '../../domain/reports/chart';
import { Hint } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { showDate, useWorkplace } from '../../ui/workplace';
import { OutbreakElsewhere, useSignals } from '../early-warning';
import { useKeptFacilityIds } from '../person-controls';
import type { Place } from './case-panels';
import classes from './dashboard.module.css';

function Count({ of, children }: { of: number; children: ReactNode }): ReactElement {
  return (
    <span>
      <b>{of}</b> {children}{' '}
    </span>
  );
}

function OutbreakCard({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const workplace = useWorkplace();
  const { id, organism, confirmed, scope, totalCases, residentCases, staffCases } = outbreak;
  const { hospitalizedCases, deathCases, lastCaseDate } = outbreak;
  const background = [
    workplace.facilities.length > 1 && scope === 'Unit' && outbreak.facility,
    scope === 'Facility' && 'The whole facility',
    `Declared ${showDate(workplace, outbreak.declaredDate)}`,
    lastCaseDate && `Last case ${showDate(workplace, lastCaseDate)}`,
  ].filter(Boolean);
  return (
    <Paper component={Link} to={`/om/${id}`} withBorder className={classes.outbreak}>
      <div className={classes.day}>
        Day <b>{outbreak.daysInOutbreak}</b>
      </div>{' '}
      <div className={classes.about}>
        <div className={classes.facts}>
          <Title order={3} fz="xl">
            {outbreakTitle(outbreak)}
          </Title>{' '}
          <Text fw={550}>
            {confirmed ? 'Confirmed' : 'Suspected'} {organism.join(', ')}
          </Text>
        </div>{' '}
        <div className={classes.facts}>
          <Count of={totalCases}>
            {totalCases === 1 ? 'case' : 'cases'}
            {staffCases > 0 && ` (${counted(residentCases, 'resident')}, ${staffCases} staff)`}
          </Count>
          <Count of={outbreak.activeCases}>active</Count>
          {hospitalizedCases > 0 && <Count of={hospitalizedCases}>hospitalized</Count>}
          {deathCases > 0 && <Count of={deathCases}>died</Count>}
        </div>
        <div className={classes.facts}>
          {background.map((fact, at) => (
            <Hint key={at}>{fact} </Hint>
          ))}
        </div>
      </div>
      <IconChevronRight className={classes.onward} aria-hidden />
    </Paper>
  );
}

/** Those of the chosen place, and a line for each of the others on this device, so that a choice hides none. */
export function OutbreaksPanel({ place }: { place: Place }): ReactElement {
  const here = useQuery(allOutbreaks, { ...place, resolved: false });
  const everywhere = useQuery(allOutbreaks, { facilityIds: useKeptFacilityIds(), resolved: false }).data ?? [];
  const signals = useSignals().data?.length;
  return (
    <Loaded query={here} what="outbreaks">
      {(outbreaks) => {
        const elsewhere = everywhere.filter(({ id }) => !outbreaks.some((each) => each.id === id));
        return (
          <Stack component="section" aria-label="Active Outbreaks" gap="xs">
            {outbreaks.length > 0 && <Title order={2}>Active Outbreaks</Title>}
            {outbreaks.length === 0 && (
              <Group gap="xs" wrap="nowrap" c="dimmed">
                {signals === 0 && <IconCircleCheck size={22} className={classes.onward} aria-hidden />}
                <Text>
                  There is no active outbreak
                  {elsewhere.length > 0 ? ' here' : signals === 0 && ', and no signal of one'}.
                </Text>
              </Group>
            )}
            {outbreaks.map((outbreak) => (
              <OutbreakCard key={outbreak.id} outbreak={outbreak} />
            ))}
            {elsewhere.map((outbreak) => (
              <OutbreakElsewhere key={outbreak.id} outbreak={outbreak} />
            ))}
          </Stack>
        );
      }}
    </Loaded>
  );
}
