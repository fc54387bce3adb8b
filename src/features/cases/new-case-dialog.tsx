import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { openCaseForResult } from '../../domain/acknowledgements/acknowledge';
import { asRead } from '../../domain/acknowledgements/as-read';
import type { ResultItem } from '../../domain/acknowledgements/new-results';
import { createCase } from '../../domain/cases/create-case';
import { check, type Problem } from '../../domain/core/problem';
import { noMeasurements } from '../../domain/criteria/measurements';
import { offered } from '../../domain/lists/pick-lists';
import type { OutbreakFields } from '../../domain/outbreaks/outbreak';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { temperatureUnits } from '../../domain/settings/regions';
import { instantOf } from '../../ui/fields/date-time-field';
import { facilitiesIn, type LocationChoice } from '../../ui/filters/location-choice';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { todayAt, useWorkplace, zoneAt } from '../../ui/workplace';
import { PersonSummary, useWhere } from '../person-controls';
import { CaseDialog } from './case-dialog';
import {
  InfectionFields,
  noSigns,
  ParticularFields,
  PrecautionFields,
  usualStart,
  WhoFields,
  type NewCaseValues,
} from './new-case-fields';

/** It settles a new case's facility and site. */
export type OutbreakOfCase = Pick<OutbreakFields, 'id' | 'siteId'>;

interface Props {
  location: LocationChoice;
  /** Whom it starts with. */
  person?: PersonRow;
  outbreak?: OutbreakOfCase;
  /** A result from the inbox, which the case starts from and acknowledges. */
  result?: ResultItem;
  dialog: Dialog;
  /** Opens the case that the person turns out to have. Without it, that case takes this dialog's place. */
  onOpen?: (caseId: string) => void;
}

export function NewCaseDialog({ location, person: known, outbreak, result, dialog, onOpen }: Props): ReactElement {
  const workplace = useWorkplace();
  const [create, createForResult] = [useCommand(createCase), useCommand(openCaseForResult)];
  const usual = useWhere(location, known?.personType);
  // A page that shows several facilities leaves it to the person, which saves choosing one first.
  const isOpenChoice =
    !known && !location.unitId && facilitiesIn(location, offered(workplace.keptFacilities)).length > 1;
  const start = isOpenChoice ? { ...usual, facilityId: null } : usual;
  const existing = useDialog<string>('existing-case');
  const labs = result && [result.lab];
  const initialValues: NewCaseValues = {
    ...noMeasurements,
    ...noSigns,
    temperatureUnit: temperatureUnits[workplace.settings.region],
    where: start,
    discharged: false,
    measuring: false,
    person: known ?? null,
    onsetDate: result?.lab.collectionDate ?? todayAt(workplace, start.facilityId),
    onsetTime: '',
    infectionSite: (outbreak ?? result)?.siteId ?? null,
    infectionType: null,
    origin: null,
    confirmed: false,
    precautions: [],
  };

  async function save({
    person,
    precautions,
    where: { facilityId, personType },
    ...values
  }: NewCaseValues): Promise<string> {
    check({
      personId: !person && (personType === 'Staff' ? 'Please choose a staff member.' : 'Please choose resident.'),
      infectionSite: !values.infectionSite && 'No infection site selected.',
    });
    const timeZone = zoneAt(workplace, facilityId);
    const opening = {
      ...values,
      facilityId,
      personId: person?.id,
      outbreakId: outbreak?.id,
      precautions: precautions.map(({ precautionId, startDate, endDate }) => ({
        precautionId,
        startDate: instantOf(startDate ?? usualStart(values, timeZone), timeZone, '00:00'),
        endDate: instantOf(endDate, timeZone, '23:59'),
      })),
    };
    await (result ? createForResult({ ...opening, ...asRead(result, true) }) : create(opening));
    return `Case saved for ${person && fullName(person)}`;
  }

  function openExisting({ details }: Problem): void {
    if (onOpen) dialog.close();
    (onOpen ?? existing.open)(details.existingId ?? '');
  }

  function closeBoth(): void {
    existing.close();
    dialog.close();
  }

  if (existing.subject) return <CaseDialog caseId={existing.subject} dialog={{ ...existing, close: closeBoth }} />;
  return (
    <FormDialog
      title="Create Infection Case"
      doing="creating the infection case"
      initialValues={initialValues}
      onSave={save}
      dialog={dialog}
      remedies={{
        'duplicate-case': [
          { label: 'Open the existing case', act: openExisting },
          { label: 'Open a second case anyway', changes: { allowDuplicate: true } },
        ],
      }}
    >
      {(form) => (
        <>
          {known?.personType === 'Client' ? (
            <PersonSummary person={form.values.person ?? known} named />
          ) : (
            <WhoFields form={form} inOutbreak={Boolean(outbreak)} />
          )}
          {result && (
            <Hint>
              {result.title}. {result.detail}. Saving links it to this case.
            </Hint>
          )}
          <InfectionFields form={form} inOutbreak={Boolean(outbreak)} labs={labs} />
          <PrecautionFields form={form} labs={labs} />
          <ParticularFields form={form} />
        </>
      )}
    </FormDialog>
  );
}
