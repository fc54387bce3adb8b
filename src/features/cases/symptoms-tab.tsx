import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { signsSchema } from '../../domain/case-record/case';
import { saveSymptoms } from '../../domain/cases/update-case';
import { noMeasurements } from '../../domain/criteria/measurements';
import { EditForm } from '../../ui/forms/edit-form';
import { startEdit } from '../../ui/forms/edits';
import { ReadOnly } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { useWorkplace } from '../../ui/workplace';
import { ChangeFields } from './change-fields';
import { CriteriaPanel } from './criteria-panel';
import type { CaseFormProps } from './detail-tab';
import { MeasurementFields } from './measurement-fields';
import { OtherFindings, SymptomFields } from './symptom-fields';

export function SymptomsTab({ infection, readOnly, draft, buttons }: CaseFormProps): ReactElement {
  const site = useWorkplace().sites.find(({ id }) => id === infection.siteId);
  const save = useCommand(saveSymptoms);
  return (
    <EditForm
      record={startEdit({ ...noMeasurements, ...infection }, signsSchema.keyof().options)}
      draft={draft}
      buttons={buttons}
      saveLabel="Update Symptoms"
      onSave={(changes) => save({ ...changes, id: infection.id }).then(() => 'Symptoms updated')}
    >
      {(form) => (
        <ReadOnly when={readOnly}>
          {!site?.requireSymptoms && <Facts facts={[['Symptoms', 'Not Applicable']]} />}
          {site && <SymptomFields site={site} inFull inputProps={form.getInputProps} />}
          {site && <OtherFindings site={site} {...form.getInputProps('findings')} />}
          {site && <ChangeFields site={site} values={form.values} inputProps={form.getInputProps} />}
          <CriteriaPanel
            signs={{ ...infection, ...form.values }}
            person={infection.person}
            labs={infection.labRecords}
          />
          {site && <MeasurementFields site={site} values={form.values} inputProps={form.getInputProps} />}
        </ReadOnly>
      )}
    </EditForm>
  );
}
