import { Paper, Radio } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { mergePeople } from '../../domain/merges/merge-people';
import { listPeopleMerges, previewPeopleMerge } from '../../domain/merges/previews';
import { unmergePeople } from '../../domain/merges/unmerge-people';
import { flagLabel, standingFlags } from '../../domain/people/flags';
import { fullName, shownId, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { getPerson } from '../../domain/people/search-people';
import { counted } from '../../domain/reports/chart';
import { FieldGrid } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { Hint } from '../../ui/layout/page';
import { showDate, showInstant, useWorkplace } from '../../ui/workplace';
import { effectFacts, MergePreview, PastMerges } from '../merges';
import { PersonSelect } from '../person-controls';

function Candidate({ person }: { person: PersonRow }): ReactElement {
  const workplace = useWorkplace();
  return (
    <Paper withBorder p="sm">
      <Radio value={person.id} size="md" mb="sm" fw={600} label={`Keep ${fullName(person)}`} />
      <Facts
        size="sm"
        facts={[
          ['ID', shownId(person, workplace.settings.patientIdField)],
          ['Born', showDate(workplace, person.dateOfBirth)],
          ['Status', statusLabel(person)],
          ['Place', [person.facility, person.location].filter(Boolean).join(', ')],
          ['Added', `${showInstant(workplace, person.created, person.facilityId)} by ${person.createdBy}`],
        ]}
      />
    </Paper>
  );
}

function Result(pair: { id: string; otherId: string }): ReactElement {
  const workplace = useWorkplace();
  return (
    <MergePreview
      query={useQuery(previewPeopleMerge, pair)}
      facts={({ person, stays, employment, repeatedCases, ...effects }) => [
        ['Name', [fullName(person), shownId(person, workplace.settings.patientIdField)].filter(Boolean).join(' · ')],
        ['Born', showDate(workplace, person.dateOfBirth)],
        ['Status', statusLabel(person)],
        ['Place', [person.facility, person.location].filter(Boolean).join(', ')],
        ['Flags', standingFlags(person.flags).map(flagLabel).join(', ')],
        [
          'Stays',
          stays.length > 0 &&
            stays.map(({ date, what, place }, at) => (
              <div key={at}>
                {showDate(workplace, date)}: {what}, {place}
              </div>
            )),
        ],
        [
          'Employment',
          employment.length > 0 &&
            employment.map(({ startDate, endDate, place }, at) => (
              <div key={at}>
                {showDate(workplace, startDate) || 'No first day'} to {showDate(workplace, endDate) || 'now'}, {place}
              </div>
            )),
        ],
        ...effectFacts(effects),
        [
          'To check',
          repeatedCases > 0 &&
            `${counted(repeatedCases, 'case')} will overlap another of the same site. Open it to merge them`,
        ],
      ]}
    />
  );
}

export function MergedRecords({ person, readOnly }: { person: PersonRow; readOnly: boolean }): ReactElement {
  const { id, facilityId } = person;
  const [merges = [], undo] = [useQuery(listPeopleMerges, { id }).data, useCommand(unmergePeople)];
  return (
    <PastMerges
      merges={merges}
      what="record"
      facilityId={facilityId}
      readOnly={readOnly}
      undo={(otherId) => undo({ id, otherId })}
    />
  );
}

export function MergeDialog({ person, dialog }: { person: PersonRow; dialog: Dialog }): ReactElement | null {
  const merge = useCommand(mergePeople);
  const flagged = useQuery(getPerson, { id: person.duplicateOf ?? person.id });
  if (flagged.loading) return null;
  const other = flagged.data && flagged.data.id !== person.id ? flagged.data : null;
  return (
    <FormDialog
      title={`Merge ${fullName(person)} with another record`}
      saveLabel="Merge"
      initialValues={{ other, keptId: other?.id ?? person.id }}
      dialog={dialog}
      onSave={async ({ other: second, keptId }) => {
        await merge({ id: keptId, otherId: keptId === person.id ? second?.id : person.id });
        return 'Records merged';
      }}
    >
      {(form) => (
        <>
          <PersonSelect
            label="The other record"
            facilityId={null}
            personType={person.personType}
            status={[]}
            except={person.id}
            value={form.values.other}
            error={form.errors.otherId}
            onChange={(chosen) => form.setValues({ other: chosen, keptId: person.id })}
          />
          {form.values.other && (
            <Radio.Group label="Which record is right where they disagree?" {...form.getInputProps('keptId')}>
              <FieldGrid>
                <Candidate person={person} />
                <Candidate person={form.values.other} />
              </FieldGrid>
            </Radio.Group>
          )}
          {form.values.other && (
            <Result
              id={form.values.keptId}
              otherId={form.values.keptId === person.id ? form.values.other.id : person.id}
            />
          )}
          <Hint>
            Everything recorded on either goes to the record that you keep, and the other’s details fill its blanks.
            Days that both cover count once. You can undo this from the person’s Info tab.
          </Hint>
        </>
      )}
    </FormDialog>
  );
}
