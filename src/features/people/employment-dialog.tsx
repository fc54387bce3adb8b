import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { correctEmployment, recordEmployment } from '../../domain/employment/employment-commands';
import type { EmploymentRow } from '../../domain/employment/list-employment';
import { offered } from '../../domain/lists/pick-lists';
import { facilitiesOf, fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { DateField } from '../../ui/fields/date-field';
import { EntrySelect } from '../../ui/fields/entry-select';
import { FieldGrid } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { CategoryField, UnitsField } from './job-fields';

const FIELDS = ['facilityId', 'unitIds', 'category', 'startDate', 'endDate'] as const;

interface Props {
  person: PersonRow;
  /** The one to correct. */
  spell?: EmploymentRow;
  dialog: Dialog;
}

export function EmploymentDialog({ person, spell, dialog }: Props): ReactElement {
  const workplace = useWorkplace();
  const [record, correct] = [useCommand(recordEmployment), useCommand(correctEmployment)];
  const facilities = spell ? workplace.keptFacilities : offered(workplace.keptFacilities);
  const blank: Pick<EmploymentRow, (typeof FIELDS)[number]> = {
    facilityId: facilitiesOf(person).find((id) => facilities.some((each) => each.id === id)) ?? person.facilityId,
    unitIds: [],
    category: person.staffCategory ?? null,
    startDate: null,
    endDate: null,
  };
  return (
    <FormDialog
      title={`Employment: ${fullName(person)}`}
      initialValues={startEdit(spell ?? blank, FIELDS)}
      dialog={dialog}
      doing="updating the staff"
      onSave={async (values) => {
        await (spell ? correct({ ...changesIn(values), id: spell.id }) : record({ ...values, personId: person.id }));
        return 'Employment saved';
      }}
    >
      {(form) => {
        const { facilityId } = form.values;
        const today = todayAt(workplace, facilityId);
        return (
          <FieldGrid>
            <DateField
              label="First day"
              description="Left empty, it counts in every earlier period"
              max={today}
              {...form.getInputProps('startDate')}
            />
            <DateField
              label="Last day"
              description="Only if it has ended"
              max={today}
              {...form.getInputProps('endDate')}
            />
            <EntrySelect
              label="Facility"
              withAsterisk
              disabled={Boolean(spell)}
              entries={facilities}
              {...form.getInputProps('facilityId')}
              onChange={(id) => form.setValues({ facilityId: id ?? facilityId, unitIds: [] })}
            />
            <UnitsField facilityIds={[facilityId]} {...form.getInputProps('unitIds')} />
            <CategoryField {...form.getInputProps('category')} />
          </FieldGrid>
        );
      }}
    </FormDialog>
  );
}
