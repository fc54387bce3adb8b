import { Badge, Text, Tooltip } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { addCaseNote, deleteCaseNote } from '../../domain/cases/case-notes';
import type { CaseRow } from '../../domain/cases/case-row';
import { describeOutcome } from '../../domain/cases/describe-case';
import { getCase } from '../../domain/cases/search-cases';
import { NOTE_LIMITS } from '../../domain/notes/note';
import { fullName, genderLabels } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { partOf, useDialog, type Dialog } from '../../ui/forms/drafts';
import { LoadedDialog, TabbedDialog } from '../../ui/forms/tabbed-dialog';
import { Facts } from '../../ui/layout/facts';
import { RowButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { CaseOutbreaks } from '../early-warning';
import { ImmunizationsTab } from '../immunizations';
import { LabsTab } from '../labs';
import { PersonNotes, StaysTab } from '../people';
import { noteDraftKey, Notes, PersonSummary } from '../person-controls';
import { TreatmentsTab } from '../treatments';
import { CriteriaTag } from './case-tags';
import { ChangeSiteDialog } from './change-site-dialog';
import { DetailTab } from './detail-tab';
import { DuplicateNotice, MergedCases } from './duplicate-notice';
import { InfectionNoteDialog } from './infection-note-dialog';
import { PrecautionsTab } from './precautions-tab';
import { SymptomsTab } from './symptoms-tab';
import { mayChange, useCaseActions } from './use-case-actions';

function IndividualTab({ person }: { person: PersonRow }): ReactElement {
  const facts: [string, string | null][] = [
    ['First name', person.firstName],
    ['Middle name', person.middleName],
    ['Last name', person.lastName],
    ['Date of birth', showDate(useWorkplace(), person.dateOfBirth)],
    ['Staff', person.personType === 'Staff' ? 'Yes' : 'No'],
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
  dialog: Dialog;
  /** For a screen that has no row to delete it from. */
  withDelete?: boolean;
}

function CaseTabs({ infection, dialog, withDelete }: Props & { infection: CaseRow }): ReactElement {
  const workplace = useWorkplace();
  const { id, person, notes, precautions, active } = infection;
  const [actions, changingSite] = [useCaseActions(id), useDialog<CaseRow>(`change-site ${id}`)];
  const [addNote, deleteNote] = [useCommand(addCaseNote), useCommand(deleteCaseNote)];
  const [noting, setNoting] = useState(false);
  const readOnly = !mayChange(workplace, infection) || !active;
  const inOutbreak = infection.outbreakIds.length > 0;
  const common = { infection, readOnly };
  const badges = (
    <>
      {!active && <Badge color="red">Deleted</Badge>}
      {workplace.settings.rulesEngineEnabled && <CriteriaTag row={infection} />}
      <Badge color="gray">
        Outcome: {infection.resolved ? describeOutcome(infection, workplace.settings.dateFormat) : 'Not Selected'}
      </Badge>
    </>
  );

  return (
    <>
      <TabbedDialog
        title={`${person ? fullName(person) : 'Now at another facility'} · ${infection.infectionSite}`}
        dialog={dialog}
        summary={
          <>
            {person ? (
              <PersonSummary person={person}>{badges}</PersonSummary>
            ) : (
              <Text component="div">Transferred {badges}</Text>
            )}
            <DuplicateNotice {...common} />
            <MergedCases {...common} />
            <CaseOutbreaks {...common} onLeave={dialog.close} />
          </>
        }
        tools={
          <>
            {withDelete && (
              <RowButton disabled={readOnly} onClick={() => actions.ask('delete', infection)}>
                Delete
              </RowButton>
            )}
            <Tooltip
              label="Infection case is linked to an outbreak"
              disabled={!inOutbreak}
              events={{ hover: true, focus: true, touch: true }}
            >
              <span>
                <RowButton disabled={readOnly || inOutbreak} onClick={() => changingSite.open(infection)}>
                  Change Infection Site
                </RowButton>
              </span>
            </Tooltip>
            <RowButton onClick={() => setNoting(true)}>Generate Infection Note</RowButton>
            <RowButton disabled={readOnly} onClick={() => actions.ask('resolve', infection)}>
              {infection.resolutionDate ? 'Update Case Resolution' : 'Resolve Infection Case'}
            </RowButton>
          </>
        }
        tabs={[
          { label: 'Case Detail', form: (draft, buttons) => <DetailTab {...common} draft={draft} buttons={buttons} /> },
          {
            label: 'Notes',
            count: notes.length,
            draftKey: noteDraftKey(id),
            content: (
              <Notes
                title="Communication Notes"
                refId={id}
                notes={notes}
                limit={NOTE_LIMITS.case}
                readOnly={readOnly}
                add={addNote}
                remove={deleteNote}
              />
            ),
          },
          { label: 'Lab Results', content: <LabsTab {...common} /> },
          { label: 'Immunizations', hidden: !person, content: person && <ImmunizationsTab person={person} /> },
          {
            label: 'Location',
            hidden: person?.personType !== 'Client',
            content: person && <StaysTab person={person} />,
          },
          {
            label: 'Signs and Symptoms',
            form: (draft, buttons) => <SymptomsTab {...common} draft={draft} buttons={buttons} />,
          },
          { label: 'Treatments', content: <TreatmentsTab {...common} /> },
          { label: 'Precaution', count: precautions.length, content: <PrecautionsTab {...common} /> },
          {
            label: 'Individual',
            hidden: !person,
            draftKey: noteDraftKey(infection.personId),
            content: person && <IndividualTab person={person} />,
          },
        ]}
      />
      {changingSite.subject && <ChangeSiteDialog infection={changingSite.subject} dialog={changingSite} />}
      {noting && (
        <InfectionNoteDialog
          {...common}
          unsaved={['Case Detail', 'Signs and Symptoms'].filter((tab) => partOf(dialog, tab).entered())}
          onClose={() => setNoting(false)}
        />
      )}
      {actions.dialogs}
    </>
  );
}

export function CaseDialog({ caseId, ...props }: Props & { caseId: string }): ReactElement {
  return (
    <LoadedDialog query={useQuery(getCase, { id: caseId })} what="this case" onClose={props.dialog.close}>
      {(infection) => <CaseTabs key={infection.id} infection={infection} {...props} />}
    </LoadedDialog>
  );
}
