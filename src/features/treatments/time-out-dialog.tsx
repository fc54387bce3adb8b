import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { symptomNames } from '../../domain/cases/describe-case';
import { searchCases } from '../../domain/cases/search-cases';
import { describeLab } from '../../domain/labs/lab';
import { labResultList } from '../../domain/labs/lists';
import { drugsThatCover } from '../../domain/labs/susceptibility';
import { textOf } from '../../domain/lists/pick-lists';
import { listTreatments } from '../../domain/treatments/list-treatments';
import { beginsCourse, orderOf } from '../../domain/treatments/save-time-out';
import { decisionLabels } from '../../domain/treatments/treatment';
import { recordTimeOut } from '../../domain/treatments/treatment-commands';
import { describeTreatment, startLabels, type TreatmentRow } from '../../domain/treatments/treatment-row';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid, NoteField, TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Facts } from '../../ui/layout/facts';
import { Offer } from '../../ui/layout/offer';
import { Hint } from '../../ui/layout/page';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useEntries, useList } from '../lists';
import { OrderFields, ResistanceWarning } from './order-fields';

export interface TimeOutSubject {
  treatment: TreatmentRow;
  name: string;
}

type Props = TimeOutSubject & { dialog: Dialog };

export function TimeOutDialog(props: Props): ReactElement | null {
  const { id, personId } = props.treatment;
  const { data, error } = useQuery(listTreatments, { personId, follows: id });
  if (!data && !error) return null;
  return <TimeOutForm {...props} begun={data?.content[0]} />;
}

/** `begun` is the course that the time-out began, when it is being corrected. */
function TimeOutForm({ treatment, name, dialog, begun }: Props & { begun: TreatmentRow | undefined }): ReactElement {
  const workplace = useWorkplace();
  const { dateFormat } = workplace.settings;
  const [record, medications] = [useCommand(recordTimeOut), useEntries('medications')];
  const { id, personId, caseId, medicationId, decision, reviewed, reviewedBy, decisionNote } = treatment;
  const infection = useQuery(searchCases, { personId, ids: [caseId ?? id] }).data?.content[0];
  const labs = infection?.labRecords ?? [];
  const covers = drugsThatCover(labs, useList(labResultList)).map((cover) => ({
    ...cover,
    drug: textOf(medications, cover.medicationId),
  }));
  const [susceptible, partlyTested] = [
    covers.filter(({ untested }) => untested.length === 0).map(({ drug }) => drug),
    covers
      .filter(({ untested }) => untested.length > 0)
      .map(({ drug, untested }) => `${drug} against ${untested.join(' or ')}`),
  ];
  const planned = orderOf(treatment);
  const saved = begun && { ...orderOf(begun), endDate: begun.endDate };
  const today = todayAt(workplace, treatment.facilityId);

  return (
    <FormDialog
      title={`Time-out: ${name}`}
      initialValues={{
        decision,
        reviewed: reviewed && decision ? reviewed : today,
        reviewedBy: (decision && reviewedBy) || workplace.user.name,
        decisionNote,
        next: saved ?? planned,
        from: {
          decision,
          reviewed,
          reviewedBy,
          decisionNote,
          ...Object.fromEntries(Object.entries(saved ?? {}).map(([field, value]) => [`next.${field}`, value])),
        },
      }}
      dialog={dialog}
      onSave={async ({ next, ...values }) => {
        await record({ ...values, id, ...(beginsCourse(values.decision) ? { next } : begun && { deleteNext: true }) });
        return decision ? 'Time-out corrected' : 'Time-out recorded';
      }}
    >
      {(form) => {
        const chosen = form.values.decision;
        const goesOn = beginsCourse(chosen);
        return (
          <>
            <Facts
              facts={[
                ['Treatment', `${describeTreatment(treatment, dateFormat)} (day ${treatment.days})`],
                ['Provider', treatment.provider],
                ['Case', infection && [infection.infectionSite, ...symptomNames(infection)].join(', ')],
                ['At its start', treatment.start !== 'notEvaluated' && startLabels[treatment.start]],
                ['Lab results', labs.map((lab) => describeLab(lab, dateFormat)).join('; ') || 'None linked'],
                ['Susceptible to', susceptible.join(', ')],
                ['Not tested', partlyTested.join('; ')],
              ]}
            />
            <ResistanceWarning medicationId={goesOn ? form.values.next.medicationId : medicationId} labs={labs} />
            <ChoiceButtons
              label="Decision"
              required
              options={labelOptions(decisionLabels)}
              chosen={[chosen]}
              error={form.errors.decision}
              onTap={(picked) => {
                if (picked === chosen) return;
                // The old drug's dose must not pass unseen to a new one.
                const drug = picked === 'narrow' && { medicationId: null, dosage: '', frequency: null };
                const fresh = { ...planned, endDate: form.values.next.endDate, ...drug };
                form.setValues({ decision: picked, next: (picked === decision && saved) || fresh });
              }}
            />
            {chosen && chosen !== 'continue' && (planned.endDate ?? today) >= form.values.reviewed && (
              <Hint>This course ends on the review date{goesOn && ', and the one below begins'}.</Hint>
            )}
            {begun && !goesOn && (
              <Offer>Saving deletes the course that this time-out began: {describeTreatment(begun, dateFormat)}.</Offer>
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
