import { useState, type ReactElement, type ReactNode } from 'react';
import type { CaseRow } from '../../domain/cases/case-row';
import { can } from '../../domain/core/rights';
import { labRights } from '../../domain/labs/rights';
import { genderLabels, personTypeLabels } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { toggled } from '../../ui/fields/options';
import { partOf, type Dialog } from '../../ui/forms/drafts';
import { Facts } from '../../ui/layout/facts';
import { Fold } from '../../ui/layout/fold';
import { showDate, useWorkplace } from '../../ui/workplace';
import { ImmunizationsTab } from '../immunizations';
import { LabHistory } from '../labs';
import { PersonNotes, StaysTab } from '../people';
import { TreatmentHistory } from '../treatments';
import { DetailForm } from './detail-form';
import { PrecautionHistory } from './precautions-section';

export const DETAIL = 'Case Detail';
export const INDIVIDUAL = 'Individual';

function Individual({ person }: { person: PersonRow }): ReactElement {
  const facts: [string, string | null][] = [
    ['First name', person.firstName],
    ['Middle name', person.middleName],
    ['Last name', person.lastName],
    ['Date of birth', showDate(useWorkplace(), person.dateOfBirth)],
    ['Individual type', personTypeLabels[person.personType]],
    ['Gender', person.gender && genderLabels[person.gender]],
    ['Province', person.province],
    ['State', person.state],
  ];
  return (
    <>
      <Facts facts={facts.map(([label, value]) => [label, value || '–'])} />
      <PersonNotes personId={person.id} />
    </>
  );
}

interface Props {
  infection: CaseRow;
  readOnly: boolean;
  dialog: Dialog;
}

/** What is seldom needed at the bedside. Those that were open are open again after a reload or a lock. */
export function CaseFolds({ dialog, ...common }: Props): ReactElement {
  const { user } = useWorkplace();
  const { person, personType, origin, facility, location } = common.infection;
  const [place, detail] = [partOf(dialog, 'folds'), partOf(dialog, DETAIL)];
  const [open, setOpen] = useState(() => {
    const { titles = [] } = { ...place.entered() } as { titles?: string[] };
    return detail.entered() ? [...new Set([...titles, DETAIL])] : titles;
  });

  function fold(title: string, content: ReactNode, note?: string): ReactElement {
    function toggle(): void {
      setOpen(toggled(open, title));
      place.remember({ titles: toggled(open, title) });
    }
    return (
      <Fold title={title} note={note} open={open.includes(title)} onToggle={toggle}>
        {content}
      </Fold>
    );
  }

  const onsetLocation = [facility, location].filter(Boolean).join(', ');
  return (
    <>
      {fold(
        DETAIL,
        <>
          <Facts size="sm" facts={[['Onset Location', onsetLocation]]} />
          <DetailForm {...common} draft={detail} />
        </>,
        `Origin: ${origin ?? 'Not Selected'} · type, onset, contact, ${personType === 'Staff' ? 'staff isolation' : 'hospital stay'}`,
      )}
      {person && fold('Immunizations', <ImmunizationsTab person={person} />)}
      {person?.personType === 'Client' && fold('Location', <StaysTab person={person} />)}
      {person && fold(INDIVIDUAL, <Individual person={person} />)}
      {fold('Precaution History', <PrecautionHistory {...common} />, 'Link a precaution to this case')}
      {can(user, labRights.read) && fold('Lab History', <LabHistory {...common} />, 'Link a result to this case')}
      {fold('Treatment History', <TreatmentHistory {...common} />, 'Link a treatment, or print the time-out report')}
    </>
  );
}
