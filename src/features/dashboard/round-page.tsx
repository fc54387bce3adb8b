import { Anchor, Checkbox, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { saveChecklist } from '../../domain/outbreaks/checklist';
import { checklistOn, describeRepeat } from '../../domain/outbreaks/daily-items';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { caseRights } from '../../domain/people/rights';
import { counted } from '../../domain/reports/chart';
import { isFlagged, todaysRound, type Stop } from '../../domain/views/todays-round';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { useDialog } from '../../ui/forms/drafts';
import { Fold } from '../../ui/layout/fold';
import { PrintButton } from '../../ui/layout/on-paper';
import { Hint, Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { useIsPrinting } from '../../ui/printing';
import { NewButton } from '../../ui/tables/row-buttons';
import { keeps, showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { NewCaseDialog } from '../cases';
import { EarlyWarning, OutbreaksOnOtherUnits } from '../early-warning';
import { InboxSummary } from '../inbox';
import { ReportNotices } from '../notices';
import { PersonDialog } from '../people';
import { RoundStops, TaskDialog, type Doing, type RoundHandlers } from './round-stops';
import { useLocationPanel } from './use-location';
import { dueToday } from './waiting';

function OutbreakTasks({ outbreak }: { outbreak: OutbreakRow }): ReactNode {
  const [workplace, save] = [useWorkplace(), useCommand(saveChecklist)];
  const { id, facilityId, daysInOutbreak, activeCases } = outbreak;
  const today = todayAt(workplace, facilityId);
  // The page may have been open since yesterday.
  const startedFrom = checklistOn(outbreak, today);
  function toggle(itemId: string | number): void {
    const checklist = startedFrom.map((item) => (item.id === itemId ? { ...item, checked: !item.checked } : item));
    saveAndTell(save({ id, checklist, startedFrom }), 'Checklist saved');
  }
  return (
    <Section
      title={outbreakTitle(outbreak)}
      note={`Day ${daysInOutbreak}, ${activeCases} active`}
      actions={
        <Anchor component={Link} to={`/om/${id}`} size="sm" mih={24}>
          Open the outbreak
        </Anchor>
      }
    >
      <div>
        {/* Today's ticks stay in view, so that a slip of the finger can be undone. */}
        {startedFrom
          .filter(({ checkedDate }) => (checkedDate ?? today) === today)
          .map((item) => (
            <Checkbox
              key={item.id}
              label={item.text}
              description={describeRepeat(item, workplace.settings.dateFormat)}
              checked={item.checked}
              disabled={!can(workplace.user, caseRights.modify) || !keeps(workplace, facilityId)}
              onChange={() => toggle(item.id)}
            />
          ))}
      </div>
    </Section>
  );
}

const forToday = (stops: Stop[]): Stop[] =>
  stops
    .map((stop) => ({ ...stop, tasks: stop.tasks.filter(({ earlier }) => !earlier) }))
    .filter(({ person, tasks, precautions }) => tasks.length + precautions.length > 0 || isFlagged(person));

const fromEarlier = (stops: Stop[]): Stop[] =>
  stops
    .map((stop) => ({ ...stop, tasks: stop.tasks.filter(({ earlier }) => earlier) }))
    .filter(({ tasks }) => tasks.length > 0);

function Units({ units, ...handlers }: RoundHandlers & { units: { label: string; stops: Stop[] }[] }): ReactElement {
  const [[open, { toggle }], onPaper] = [useDisclosure(), useIsPrinting()];
  const today = units.map(({ label, stops }) => ({ label, stops: forToday(stops) })).filter(({ stops }) => stops[0]);
  const earlier = fromEarlier(units.flatMap(({ stops }) => stops));
  return (
    <Stack>
      {today.length > 0 && <Hint>{counted(dueToday(units).length, 'task')}, in room order</Hint>}
      {today.map(({ label, stops }) => (
        <Section key={label} title={label}>
          <RoundStops stops={stops} {...handlers} />
        </Section>
      ))}
      {today.length === 0 && (
        <Empty title="Nothing is waiting">
          Nobody here has an open case, a precaution, a pending lab or a time-out due.
        </Empty>
      )}
      {earlier.length > 0 && (
        <Fold
          title="Left from earlier"
          note={`${counted(earlier.flatMap(({ tasks }) => tasks).length, 'time-out')} missed before the course ended`}
          open={open || onPaper}
          onToggle={toggle}
        >
          <RoundStops stops={earlier} {...handlers} />
        </Fold>
      )}
    </Stack>
  );
}

export function RoundPage(): ReactElement {
  const workplace = useWorkplace();
  const [{ place, button, panel }, chosenPlace] = [useLocationPanel(), useChosenPlace().place];
  const [round, outbreaks] = [useQuery(todaysRound, place), useQuery(allOutbreaks, { ...place, resolved: false })];
  const [doing, creating] = [useDialog<Doing>('round'), useDialog('round-new-case')];
  const person = useDialog<string>('round-person');
  const today = showDate(workplace, todayAt(workplace, place.facilityIds[0]));
  return (
    <Page
      title="Today's Round"
      note={today}
      actions={
        <>
          {button}
          <PrintButton />
          <NewButton disabled={!can(workplace.user, caseRights.modify)} onClick={() => creating.open(true)}>
            New Case
          </NewButton>
        </>
      }
    >
      {panel}
      <EarlyWarning />
      <InboxSummary {...place} />
      <ReportNotices facilityIds={place.facilityIds} />
      {outbreaks.data?.map((outbreak) => (
        <OutbreakTasks key={outbreak.id} outbreak={outbreak} />
      ))}
      <OutbreaksOnOtherUnits {...place} />
      <Loaded query={round} what="the round">
        {(units) => <Units units={units} onDo={doing.open} onOpenPerson={person.open} />}
      </Loaded>
      {doing.subject && <TaskDialog {...doing.subject} dialog={doing} />}
      {creating.subject && <NewCaseDialog location={chosenPlace} dialog={creating} />}
      {person.subject && <PersonDialog personId={person.subject} dialog={person} />}
    </Page>
  );
}
