import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconBiohazard, IconChevronRight, IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { counted } from '../../domain/reports/chart';
import { Hint } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { showDate, useWorkplace } from '../../ui/workplace';
import { useSignals } from '../early-warning';
import { useKeptFacilityIds } from '../person-controls';
import type { Place } from './case-panels';
import classes from './dashboard.module.css';

function OutbreakCard({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const workplace = useWorkplace();
  const { id, organism, confirmed, facility, scope, declaredDate, lastCaseDate } = outbreak;
  const about = [
    [confirmed ? 'Confirmed' : 'Suspected', organism.join(', ')].filter(Boolean).join(' '),
    workplace.facilities.length > 1 && facility,
    `${scope} outbreak declared ${showDate(workplace, declaredDate)}`,
    lastCaseDate && `Last case ${showDate(workplace, lastCaseDate)}`,
  ];
  const counts = [
    [outbreak.totalCases, 'case', 'cases'],
    [outbreak.activeCases, 'active', 'active'],
    [outbreak.residentCases, 'resident', 'residents'],
    [outbreak.staffCases, 'staff', 'staff'],
  ] as const;
  const grave = [
    outbreak.hospitalizedCases > 0 && `${outbreak.hospitalizedCases} hospitalized`,
    outbreak.deathCases > 0 && counted(outbreak.deathCases, 'death'),
  ].filter(Boolean);
  return (
    <Paper component={Link} to={`/om/${id}`} withBorder className={classes.outbreak}>
      <div className={classes.day}>
        Day <b>{outbreak.daysInOutbreak}</b>
      </div>{' '}
      <div className={classes.about}>
        <Title order={3} fz="xl">
          {outbreakTitle(outbreak)}
        </Title>{' '}
        <div className={classes.counts}>
          {counts.map(([count, one, many]) => (
            <span key={one}>
              <b>{count}</b> {count === 1 ? one : many}{' '}
            </span>
          ))}
        </div>
        {grave.length > 0 && <Text fw={600}>{grave.join(' · ')} </Text>}
        <Hint>{about.filter(Boolean).join(' · ')}</Hint>
      </div>
      <IconChevronRight className={classes.onward} aria-hidden />
    </Paper>
  );
}

function Elsewhere({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const where = useWorkplace().facilities.length > 1 ? `${outbreak.facility}, day` : 'Day';
  return (
    <Paper component={Link} to={`/om/${outbreak.id}`} withBorder className={classes.elsewhere}>
      <IconBiohazard size={22} color="var(--mantine-color-error)" aria-hidden />
      <div className={classes.about}>
        <Text fw={600}>Elsewhere: {outbreakTitle(outbreak)}</Text>{' '}
        <Hint>
          {where} {outbreak.daysInOutbreak} · {counted(outbreak.totalCases, 'case')}
        </Hint>
      </div>
      <IconChevronRight className={classes.onward} aria-hidden />
    </Paper>
  );
}

/** Those of the chosen place, and a line for each of the others on this device, so that a choice hides none. */
export function OutbreaksPanel({ place }: { place: Place }): ReactElement {
  const here = useQuery(allOutbreaks, { ...place, resolved: false });
  const everywhere = useQuery(allOutbreaks, { facilityIds: useKeptFacilityIds(), resolved: false }).data ?? [];
  const hasNoSignal = useSignals().data?.length === 0;
  return (
    <Loaded query={here} what="outbreaks">
      {(outbreaks) => {
        const elsewhere = everywhere.filter(({ id }) => !outbreaks.some((each) => each.id === id));
        return (
          <Stack component="section" aria-label="Active Outbreaks" gap="xs">
            {outbreaks.length > 0 ? (
              <Title order={2}>Active Outbreaks</Title>
            ) : (
              <Group gap="xs" wrap="nowrap" c="dimmed">
                <IconCircleCheck size={22} className={classes.onward} aria-hidden />
                <Text>
                  {elsewhere.length > 0
                    ? 'There is no active outbreak here.'
                    : `There is no active outbreak${hasNoSignal ? ', and no signal of one' : ''}.`}
                </Text>
              </Group>
            )}
            {outbreaks.map((outbreak) => (
              <OutbreakCard key={outbreak.id} outbreak={outbreak} />
            ))}
            {elsewhere.map((outbreak) => (
              <Elsewhere key={outbreak.id} outbreak={outbreak} />
            ))}
          </Stack>
        );
      }}
    </Loaded>
  );
}
