import { Button, Group } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { IconArrowsMove, IconHistory } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { floorExport } from '../../domain/floor-map/export-floor';
import { occupantsOn } from '../../domain/floor-map/occupants';
import { readFloor, type Floor } from '../../domain/floor-map/read-floor';
import { roomsToDraw } from '../../domain/floor-map/rooms';
import { caseRights } from '../../domain/people/rights';
import { getPerson } from '../../domain/people/search-people';
import type { Unit } from '../../domain/places/places';
import { dateIn } from '../../domain/time/calendar';
import { ExportButton } from '../../ui/files/export-button';
import { useOwnPlace } from '../../ui/filters/own-place';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { LoadedDialog } from '../../ui/forms/tabbed-dialog';
import { Loaded } from '../../ui/layout/query-states';
import { useIsPrinting } from '../../ui/printing';
import { mayAt, useWorkplace, zoneAt } from '../../ui/workplace';
import { CaseDialog, NewCaseDialog } from '../cases';
import { ReportNotices } from '../notices';
import { PersonDialog } from '../people';
import type { BedActions } from './bed-card';
import { FloorView } from './floor-view';
import { HistoryDialog, type HistorySettings } from './history-dialog';
import { PlanEditor } from './plan-editor';
import { Player } from './player';
import { UploadPlanButton } from './upload-plan-button';

const MINUTE = 60_000;

/** The map may hang on a wall all day, while precautions start and end. */
function useNow({ readAt }: Floor): string {
  const [ticked, setTicked] = useState(() => new Date().toISOString());
  useInterval(() => setTicked(new Date().toISOString()), MINUTE, { autoInvoke: true });
  // A precaution that has just been saved must not wait for the next tick.
  return readAt > ticked ? readAt : ticked;
}

function LiveMap({ unit, floor, actions }: { unit: Unit; floor: Floor; actions: BedActions }): ReactElement {
  const now = useNow(floor);
  const occupants = occupantsOn(floor, dateIn(now, zoneAt(useWorkplace(), unit.facilityId)), now);
  return <FloorView unit={unit} floor={floor} occupants={occupants} actions={actions} />;
}

interface NewCaseProps {
  unit: Unit;
  personId: string;
  dialog: Dialog;
  onOpen: (caseId: string) => void;
}

function NewCaseInBed({ unit, personId, dialog, onOpen }: NewCaseProps): ReactElement {
  return (
    <LoadedDialog query={useQuery(getPerson, { id: personId })} what="this resident" onClose={dialog.close}>
      {(person) => <NewCaseDialog location={{ unitId: unit.id }} person={person} dialog={dialog} onOpen={onOpen} />}
    </LoadedDialog>
  );
}

export function UnitMap({ unit }: { unit: Unit }): ReactElement {
  const workplace = useWorkplace();
  const [creating, editing] = [useDialog<string>('map-new-case'), useDialog<string>('map-case')];
  const resident = useDialog<string>('map-resident');
  const [history, setHistory] = useState<HistorySettings & { run: number }>();
  const [settingUp, setSettingUp] = useState(false);
  const [arranging, setArranging] = useState(false);
  const mayModify = mayAt(workplace, caseRights.modify, unit.facilityId);
  // The chosen place may be wider than this unit, and a printed page is headed with it.
  useOwnPlace(useIsPrinting() ? unit.facilityId : undefined, unit.id);

  const asked = { unitId: unit.id, facilityIds: [unit.facilityId], from: history?.from, to: history?.to };
  const query = useQuery(readFloor, asked);
  const buildWorkbook = useExport(floorExport, asked, 'xlsx');
  // The last answer is about other days, and must not be drawn as these.
  const floor = query.loading ? undefined : query.data;
  const image = floor?.plan.image;

  function draw(loaded: Floor): ReactNode {
    if (history) {
      return (
        <Player
          key={history.run}
          unit={unit}
          floor={loaded}
          settings={history}
          held={settingUp || Boolean(editing.subject)}
          onOpenCase={editing.open}
          onSettings={() => setSettingUp(true)}
          onClose={() => setHistory(undefined)}
        />
      );
    }
    if (arranging && image) {
      const beds = roomsToDraw(unit, loaded).flatMap((room) => room.beds);
      return <PlanEditor unit={unit} beds={beds} plan={loaded.plan} onDone={() => setArranging(false)} />;
    }
    const actions = {
      openCase: editing.open,
      openPerson: resident.open,
      newCase: mayModify ? creating.open : undefined,
    };
    return <LiveMap unit={unit} floor={loaded} actions={actions} />;
  }

  return (
    <>
      {!(arranging && image) && (
        <Group gap="xs" className="no-print">
          {!history && (
            <Button variant="default" leftSection={<IconHistory size={18} />} onClick={() => setSettingUp(true)}>
              View Historical Infections
            </Button>
          )}
          <ExportButton
            what="Infection Cases"
            build={buildWorkbook}
            disabled={
              !floor?.residents.some(
                ({ cases, precautions, flags }) => cases.length + precautions.length + flags.length > 0,
              )
            }
          />
          {mayModify && !history && image && (
            <Button variant="default" leftSection={<IconArrowsMove size={18} />} onClick={() => setArranging(true)}>
              Edit Plan
            </Button>
          )}
          {mayModify && !history && image === null && (
            <UploadPlanButton unitId={unit.id} current={null} onSaved={() => setArranging(true)} />
          )}
        </Group>
      )}
      <ReportNotices facilityIds={asked.facilityIds} />
      <Loaded query={{ ...query, data: floor }} what="the floor map">
        {draw}
      </Loaded>
      {history && query.error !== undefined && (
        <Button variant="default" mr="auto" onClick={() => setHistory(undefined)}>
          Close playback
        </Button>
      )}
      {settingUp && (
        <HistoryDialog
          facilityId={unit.facilityId}
          settings={history}
          onClose={() => setSettingUp(false)}
          onPlay={(settings) => {
            setHistory({ ...settings, run: (history?.run ?? 0) + 1 });
            setSettingUp(false);
          }}
        />
      )}
      {creating.subject && (
        <NewCaseInBed
          key={creating.subject}
          unit={unit}
          personId={creating.subject}
          dialog={creating}
          onOpen={editing.open}
        />
      )}
      {resident.subject && <PersonDialog personId={resident.subject} dialog={resident} />}
      {editing.subject && <CaseDialog key={editing.subject} caseId={editing.subject} dialog={editing} />}
    </>
  );
}
