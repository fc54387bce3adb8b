import { Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { StayRow } from '../../domain/census/list-stays';
import { isEnding, PLACING_KINDS, stayKindLabels, type StayKind } from '../../domain/census/stay';
import { assignBed, correctStay, dischargeResident, recordStay } from '../../domain/census/stay-commands';
import { check, REQUIRED } from '../../domain/core/problem';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { DateField } from '../../ui/fields/date-field';
import { FieldGrid } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { BedWarning, useBedCheck, type BedMove } from './bed-warning';
import { PlaceFields, type ChosenPlace } from './place-fields';
import { RecordsToEnd, useIdsToEnd, type Leaving } from './records-to-end';
import { TransferSheetOffer } from './transfer-sheet-dialog';

export const stayActionLabels: Record<StayKind, string> = {
  admit: 'Readmit',
  move: 'Move',
  leave: 'Start leave',
  return: 'Return',
  transfer: 'Transfer',
  transferOut: 'Transfer out',
  discharge: 'Discharge',
  death: 'Record death',
};

export interface StayAction {
  person: PersonRow;
  kind: StayKind;
}

const explanations: Partial<Record<StayKind, string>> = {
  leave: 'For hospital or a visit home. Their bed is kept, and the nights away are not resident days.',
  transfer: 'To another facility of this organisation. Their history goes with them.',
  transferOut: 'To a home outside this organisation, or one that you have no access to.',
};

const WITH_SHEET: readonly StayKind[] = ['leave', 'transfer', 'transferOut', 'discharge'];

type Values = ChosenPlace & { date: string | null; until: string | null; keptIds: string[]; goAhead: string | null };

/** A return is to the bed that was held. An admission that has already ended puts them beside nobody. */
function bedMoveOf({ person, kind }: StayAction, { bedId, date, until }: Values): BedMove {
  const placed = PLACING_KINDS.includes(kind) && !until ? bedId : null;
  return { bedId: kind === 'return' ? person.bedId : placed, personId: person.id, date };
}

interface OutcomeProps extends Pick<Leaving, 'personId' | 'stayId' | 'kind'> {
  form: Pick<UseFormReturnType<Omit<Values, 'until' | 'goAhead'>>, 'values' | 'errors'> & {
    setValues: (values: object) => void;
  };
  today: string;
  bedRequired?: boolean;
}

/** Where the stay puts them, or what it leaves open. */
function StayOutcome({ form, bedRequired, ...stay }: OutcomeProps): ReactNode {
  const { values, errors, setValues } = form;
  const { date, keptIds } = values;
  if (isEnding(stay.kind))
    return <RecordsToEnd {...stay} date={date} keptIds={keptIds} onChange={(ids) => setValues({ keptIds: ids })} />;
  const place = { value: values, errors, date, personId: stay.personId, bedRequired };
  return PLACING_KINDS.includes(stay.kind) && <PlaceFields {...place} onChange={setValues} />;
}

export function StayDialog({ person, kind, dialog }: StayAction & { dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const [record, assign, discharge] = [useCommand(recordStay), useCommand(assignBed), useCommand(dischargeResident)];
  const [idsToEnd, checkBed, leaving] = [useIdsToEnd(), useBedCheck(), isEnding(kind)];
  const [today, name] = [todayAt(workplace, person.facilityId), fullName(person)];
  const elsewhere = workplace.keptFacilities.find(({ id, archived }) => id !== person.facilityId && !archived);
  const action = kind === 'move' && !person.bedId ? 'Assign a bed' : stayActionLabels[kind];
  const initialValues: Values = {
    facilityId: kind === 'transfer' ? (elsewhere?.id ?? null) : person.facilityId,
    unitId: kind === 'transfer' ? null : person.unitId,
    bedId: null,
    date: today,
    until: null,
    keptIds: [],
    goAhead: null,
  };

  async function save(values: Values): Promise<string> {
    const { date, until, facilityId, unitId, bedId, keptIds } = values;
    await checkBed(bedMoveOf({ person, kind }, values), values.goAhead);
    const common = { id: person.id, date, ...(await idsToEnd({ personId: person.id, kind, date, keptIds })) };
    if (kind === 'move') {
      check({ unitId: !unitId && REQUIRED, bedId: !bedId && REQUIRED });
      await assign({ ...common, bedId, from: { unitId: person.unitId, bedId: person.bedId } });
    } else if (kind === 'discharge') await discharge(common);
    else
      await record({
        ...common,
        kind,
        ...(until && { until }),
        ...(PLACING_KINDS.includes(kind) && { facilityId, unitId, bedId }),
      });
    return `${name}: ${stayKindLabels[kind].toLowerCase()}`;
  }

  return (
    <FormDialog
      title={`${action}: ${name}`}
      saveLabel={leaving ? 'Confirm' : 'Save'}
      initialValues={initialValues}
      dialog={dialog}
      doing={kind === 'discharge' ? 'discharging the resident' : 'updating the client'}
      onSave={save}
    >
      {(form) => (
        <>
          {kind === 'discharge' && <Text>Do you want to discharge {name}?</Text>}
          {explanations[kind] && <Text c="dimmed">{explanations[kind]}</Text>}
          <FieldGrid>
            <DateField label="Date" required max={today} {...form.getInputProps('date')} />
            {(kind === 'leave' || kind === 'admit') && (
              <DateField
                label={kind === 'leave' ? 'Returned on' : 'Discharged on'}
                description="Only if that has happened"
                max={today}
                {...form.getInputProps('until')}
              />
            )}
          </FieldGrid>
          <StayOutcome form={form} personId={person.id} kind={kind} today={today} bedRequired={kind === 'move'} />
          <BedWarning move={bedMoveOf({ person, kind }, form.values)} {...form.getInputProps('goAhead')} />
          {WITH_SHEET.includes(kind) && !form.values.until && <TransferSheetOffer person={person} />}
        </>
      )}
    </FormDialog>
  );
}

export function CorrectStayDialog({ stay, dialog }: { stay: StayRow; dialog: Dialog }): ReactElement {
  const today = todayAt(useWorkplace(), stay.facilityId);
  const [correct, idsToEnd, checkBed] = [useCommand(correctStay), useIdsToEnd(), useBedCheck()];
  const corrected = { personId: stay.personId, stayId: stay.id, kind: stay.kind };
  const place: ChosenPlace & { date: string | null } = stay;
  const moveTo = ({ bedId }: ChosenPlace): BedMove => ({ ...stay, bedId: bedId === stay.bedId ? null : bedId });
  return (
    <FormDialog
      title={`Correct: ${stay.label}`}
      initialValues={{
        ...startEdit(place, ['date', 'facilityId', 'unitId', 'bedId']),
        keptIds: [] as string[],
        goAhead: null,
      }}
      dialog={dialog}
      onSave={async ({ keptIds, goAhead, ...values }) => {
        await checkBed(moveTo(values), goAhead);
        const [changes, { date }] = [changesIn(values), values];
        const ticked = await idsToEnd({ ...corrected, date, keptIds });
        await correct({ ...changes, ...ticked, id: stay.id, date, from: { ...changes.from, date: stay.date } });
        return 'Stay corrected';
      }}
    >
      {(form) => (
        <>
          <FieldGrid>
            <DateField label="Date" required max={today} {...form.getInputProps('date')} />
          </FieldGrid>
          <StayOutcome form={form} {...corrected} today={today} />
          <BedWarning move={moveTo(form.values)} {...form.getInputProps('goAhead')} />
        </>
      )}
    </FormDialog>
  );
}
