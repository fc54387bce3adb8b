import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { searchCases } from '../../domain/cases/search-cases';
import { symptomNames } from '../../domain/cases/describe-case';
import { describeLab } from '../../domain/labs/lab';
import { textOf } from '../../domain/organization/pick-lists';
import { decisionLabels } from '../../domain/treatments/treatment';
import { recordTimeOut } from '../../domain/treatments/treatment-commands';
import { describeTreatment, startLabels, type TreatmentRow } from '../../domain/treatments/treatment-row';
import { ChoiceButtons } from '../../ui/choice-buttons';
import { DateField } from '../../ui/date-field';
import type { Dialog } from '../../ui/drafts';
import { Facts } from '../../ui/facts';
import { FormDialog } from '../../ui/form-dialog';
import { labelOptions } from '../../ui/options';
import { FieldGrid, NoteField, TextField } from '../../ui/text-fields';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useEntries } from '../lists';
import { OrderFields, ResistanceWarning } from './order-fields';

export interface TimeOutSubject {
  treatment: TreatmentRow;
  name: string;
}

export function TimeOutDialog({ treatment, name, dialog }: TimeOutSubject & { dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const { dateFormat } = workplace.settings;
  const [record, medications] = [useCommand(recordTimeOut), useEntries('medications')];
  const {
    id,
    personId,
    caseId,
    medicationId,
    dosage,
    frequency,
    route,
    endDate,
    decision,
    reviewed,
    reviewedBy,
    decisionNote,
  } = treatment;
  const infection = useQuery(searchCases, { personId, ids: [caseId ?? id] }).data?.content[0];
  const labs = infection?.labRecords ?? [];
  const susceptible = labs.flatMap((lab) =>
    lab.susceptibilities.filter(({ result }) => result === 'S').map((each) => textOf(medications, each.medicationId)),
  );
  const today = todayAt(workplace, treatment.facilityId);

  return (
    <FormDialog
      title={`Time-out: ${name}`}
      initialValues={{
        decision,
        reviewed: reviewed && decision ? reviewed : today,
        reviewedBy: workplace.user.name,
        decisionNote,
        next: { medicationId, dosage, frequency, route, endDate: treatment.cutShort?.endDate ?? endDate },
      }}
      dialog={dialog}
      onSave={async ({ next, ...values }) => {
        const goesOn = values.decision === 'narrow' || values.decision === 'changeRoute';
        await record({
          ...values,
          id,
          ...(goesOn && { next }),
          from: { decision, reviewed, reviewedBy, decisionNote },
        });
        return 'Time-out recorded';
      }}
    >
      {(form) => {
        const chosen = form.values.decision;
        const goesOn = chosen === 'narrow' || chosen === 'changeRoute';
        return (
          <>
            <Facts
              facts={[
                ['Treatment', `${describeTreatment(treatment, dateFormat)} (day ${treatment.days})`],
                ['Provider', treatment.provider],
                ['Case', infection && [infection.infectionSite, ...symptomNames(infection)].join(', ')],
                ['At its start', treatment.start !== 'notEvaluated' && startLabels[treatment.start]],
                ['Lab results', labs.map((lab) => describeLab(lab, dateFormat)).join('; ') || 'None linked'],
                ['Susceptible to', [...new Set(susceptible)].join(', ')],
              ]}
            />
            <ResistanceWarning medicationId={goesOn ? form.values.next.medicationId : medicationId} labs={labs} />
            <ChoiceButtons
              label="Decision"
              required
              options={labelOptions(decisionLabels)}
              chosen={[chosen]}
              error={form.errors.decision}
              onTap={(picked) =>
                // The old drug's dose must not pass unseen to a new one.
                form.setValues({
                  decision: picked,
                  next: {
                    ...form.values.next,
                    ...(picked === 'narrow'
                      ? { medicationId: null, dosage: '', frequency: null }
                      : { medicationId, dosage, frequency }),
                  },
                })
              }
            />
            {chosen && chosen !== 'continue' && (endDate ?? today) >= form.values.reviewed && (
              <Text size="sm" c="dimmed">
                This course ends on the review date{goesOn && ', and the one below begins'}.
              </Text>
            )}
            <FieldGrid>
              {goesOn && (
                <>
                  <OrderFields inputProps={(field) => form.getInputProps(`next.${field}`)} />
                  <DateField label="End date" required {...form.getInputProps('next.endDate')} />
                  <div />
                </>
              )}
              <TextField label="Reviewed by" withAsterisk {...form.getInputProps('reviewedBy')} />
              <DateField
                label="Reviewed date"
                required
                min={treatment.startDate}
                max={today}
                {...form.getInputProps('reviewed')}
              />
            </FieldGrid>
            <NoteField label="Notes" limit={1000} {...form.getInputProps('decisionNote')} />
          </>
        );
      }}
    </FormDialog>
  );
}
