import { Button, SimpleGrid, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import type { Decision } from '../../domain/antivirals/entry';
import { rosterExport } from '../../domain/antivirals/exports';
import { antiviralRoster, isInArea, type Roster, type RosterRow } from '../../domain/antivirals/roster';
import { groupBy } from '../../domain/core/group-by';
import { can } from '../../domain/core/rights';
import { outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { getOutbreak } from '../../domain/outbreaks/search-outbreaks';
import { staffRights } from '../../domain/people/rights';
import { counted } from '../../domain/reports/chart';
import { treatmentRights } from '../../domain/treatments/rights';
import { ExportButton } from '../../ui/files/export-button';
import { useOwnPlace } from '../../ui/filters/own-place';
import { useDialog } from '../../ui/forms/drafts';
import { BackLink } from '../../ui/layout/back-link';
import { Figure } from '../../ui/layout/figure';
import { Page, Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { mayAt, useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import { DecisionDialog, type Deciding } from './decision-dialog';
import { RosterList } from './roster-list';
import { RosterNotices } from './roster-notices';
import { StaffSection } from './staff-section';
import { UnitDialog } from './unit-dialog';

function Counts({ counts, rows, day }: Roster): ReactElement {
  const { prophylaxis, treatment, declined, contraindicated, notPrescribed, undecided } = counts;
  const reasons = Object.entries({ declined, contraindicated, 'not prescribed': notPrescribed })
    .filter(([, count]) => count > 0)
    .map(([reason, count]) => `${count} ${reason}`);
  const inArea = rows.filter(isInArea);
  const of = `of ${counted(inArea.length, 'resident')}`;
  const withEnded = (decision: Decision): string => {
    const ended = inArea.filter(({ entry }) => entry?.decision === decision && (entry.endDate ?? day) < day).length;
    return ended > 0 ? `${of}, ${ended} ended` : of;
  };
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
      <Figure label="Undecided" value={`${undecided}`} note={of} />
      <Figure label="Prophylaxis" value={`${prophylaxis}`} note={withEnded('prophylaxis')} />
      <Figure label="Treatment" value={`${treatment}`} note={withEnded('treatment')} />
      <Figure
        label="No antiviral"
        value={`${declined + contraindicated + notPrescribed}`}
        note={reasons.join(', ') || of}
      />
    </SimpleGrid>
  );
}

function Residents({ outbreak, roster }: { outbreak: OutbreakRow; roster: Roster }): ReactElement {
  const workplace = useWorkplace();
  const { id: outbreakId, facilityId } = outbreak;
  const { rows, day, medicationIds } = roster;
  const one = useDialog<Deciding>(`antiviral in ${outbreakId}`);
  const unit = useDialog<{ unitId: number | null }>(`antivirals of ${outbreakId}`);
  const mayDecide = mayAt(workplace, treatmentRights.modify, facilityId);
  const nameOf = (unitId: number | null): string => workplace.places.unitName(unitId) ?? 'No unit';
  const open = ({ person, entry, clearance, illSince }: RosterRow, begin?: Decision): void =>
    person ? one.open({ person, entry, clearance, isIll: illSince !== null, begin }) : undefined;
  const list = { day, onDecide: mayDecide ? open : undefined };
  const gone = rows.filter((row) => !isInArea(row));
  return (
    <Stack>
      <RosterNotices
        outbreak={outbreak}
        roster={roster}
        onSwitch={mayDecide ? (row) => open({ ...row, entry: row.prophylaxis }, 'treatment') : undefined}
      />
      <Counts {...roster} />
      {rows.length === 0 && (
        <Empty title="Nobody lives in this area">A resident who is admitted to it appears here.</Empty>
      )}
      {[...groupBy(rows.filter(isInArea), ({ unitId }) => unitId)].map(([unitId, ofUnit]) => (
        <Section
          key={unitId}
          title={nameOf(unitId)}
          note={counted(ofUnit.length, 'resident')}
          actions={
            mayDecide &&
            ofUnit.some(({ entry }) => !entry) && <Button onClick={() => unit.open({ unitId })}>Enter orders</Button>
          }
        >
          <RosterList {...list} label="Antiviral roster" rows={ofUnit} />
        </Section>
      ))}
      {gone.length > 0 && (
        <Section title="No Longer in the Area">
          <RosterList {...list} label="Former residents of the area" rows={gone} />
        </Section>
      )}
      {unit.subject && (
        <UnitDialog
          {...{ outbreakId, roster }}
          {...unit.subject}
          unitName={nameOf(unit.subject.unitId)}
          dialog={unit}
        />
      )}
      {one.subject && (
        <DecisionDialog
          {...one.subject}
          {...{ day, medicationIds }}
          about={{ outbreakId }}
          rule={roster}
          dialog={one}
        />
      )}
    </Stack>
  );
}

function OutbreakRoster({ outbreak }: { outbreak: OutbreakRow }): ReactElement {
  const { id, facilityId, scope, unitIds, organism } = outbreak;
  const { user } = useWorkplace();
  useOwnPlace(facilityId, scope === 'Unit' && unitIds.length === 1 ? unitIds[0] : undefined);
  const roster = useQuery(antiviralRoster, { id });
  const [pdf, workbook] = [useExport(rosterExport, { id }, 'pdf'), useExport(rosterExport, { id }, 'xlsx')];
  return (
    <>
      <BackLink to={`/om/${id}`}>{outbreakTitle(outbreak)}</BackLink>
      <Page
        title="Antiviral Roster"
        note={organism.join(', ')}
        actions={
          <>
            <ExportButton label="Excel" what="the roster" build={workbook} />
            <ExportButton label="For the pharmacy" format="pdf" what="the roster" build={pdf} />
          </>
        }
      >
        <div className="on-paper">{outbreakTitle(outbreak)}</div>
        <ReportNotices facilityIds={[facilityId]} />
        <Loaded query={roster} what="the roster">
          {(data) => <Residents outbreak={outbreak} roster={data} />}
        </Loaded>
        {can(user, staffRights.read) && <StaffSection outbreakId={id} />}
      </Page>
    </>
  );
}

export function RosterPage(): ReactElement {
  const { outbreakId: id = '' } = useParams();
  const outbreak = useQuery(getOutbreak, { id });
  return (
    <Loaded query={outbreak} what="the outbreak">
      {(row) => (
        <Stack gap="xs">
          <OutbreakRoster key={row.id} outbreak={row} />
        </Stack>
      )}
    </Loaded>
  );
}
