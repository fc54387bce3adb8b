import { Button, Checkbox } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { decideAntivirals } from '../../domain/antivirals/decide';
import {
  decisionLabels,
  describeEntry,
  followsOn,
  givesDrug,
  plainEntry,
  type Decision,
  type NamedEntry,
} from '../../domain/antivirals/entry';
import { pickFields } from '../../domain/core/pick-fields';
import { check, REQUIRED } from '../../domain/core/problem';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { labelOptions } from '../../ui/fields/options';
import { FieldGrid, NoteField } from '../../ui/fields/text-fields';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';
import { PersonSummary } from '../person-controls';
import {
  ClearanceField,
  DayFields,
  DoseFields,
  DrugFields,
  errorsOfRow,
  NO_ORDER,
  useFrequencies,
  type Order,
  type TypedClearance,
} from './order-fields';
import { StopOffer, type StopRule } from './stop-offer';

/** As things stood when the dialog opened, so that what a colleague has entered since is not overwritten. */
export interface Deciding {
  person: PersonRow;
  entry: NamedEntry | null;
  clearance: number | null;
  isIll: boolean;
  /** Begins a new decision. With null, which one is still to be chosen. */
  begin?: Decision | null;
}

interface Props extends Deciding {
  about: { outbreakId: string } | { caseId: string };
  medicationIds: number[];
  day: string;
  rule?: StopRule;
  dialog: Dialog;
}

type Chosen = Order & { decision: Decision | null; ofTreatment: boolean };
type Values = Chosen & { clearance: TypedClearance; mistake: boolean };

/** One resident's decision: new, corrected or taken back. */
export function DecisionDialog(props: Props): ReactElement {
  const { person, entry, clearance, isIll, begin, about, medicationIds, day, rule, dialog } = props;
  const { dateFormat } = useWorkplace().settings;
  const [decide, frequencies, confirm] = [useCommand(decideAntivirals), useFrequencies(), useConfirm()];
  const current = entry && plainEntry(entry);
  const from = { 'rows.0.entry': current, 'rows.0.clearance': clearance };
  const mayCorrect = current && begin === undefined;
  const { prophylaxis: _, ...forTheIll } = decisionLabels;

  /** The dose of one decision is never carried over to another. */
  function startOf(decision: Decision | null): Chosen {
    if (mayCorrect && decision === current.decision && (givesDrug(decision) || current.ofTreatment === isIll))
      return current;
    const kept = current && pickFields(current, ['medicationId', 'route', 'provider']);
    return { ...NO_ORDER, ...kept, decision, startDate: day, ofTreatment: isIll && !givesDrug(decision) };
  }

  const isNewDecision = ({ decision, startDate, ofTreatment }: Chosen): boolean =>
    Boolean(current && decision && startDate && followsOn({ decision, startDate, ofTreatment }, current));

  const remove = (): void =>
    confirm.ask({
      title: 'Remove this entry?',
      children: 'Remove only what was entered by mistake. To stop a course that was given, change its stop date.',
      confirmLabel: 'Remove',
      onConfirm: () =>
        saveAndTell(
          decide({ ...about, rows: [{ personId: person.id, entry: null }], from }).then(dialog.close),
          'Entry removed',
        ),
    });

  return (
    <FormDialog<Values>
      title={`Antiviral: ${fullName(person)}`}
      dialog={dialog}
      initialValues={{ ...(mayCorrect ? current : startOf(begin ?? null)), clearance, mistake: false }}
      buttons={
        mayCorrect && (
          <Button variant="subtle" color="red" mr="auto" onClick={remove}>
            Remove
          </Button>
        )
      }
      onSave={async ({ clearance: typed, mistake, ...chosen }) => {
        check({ decision: !chosen.decision && typed === clearance && REQUIRED });
        const row = {
          personId: person.id,
          ...(chosen.decision && { entry: chosen, mistake: mistake && isNewDecision(chosen) }),
          ...(typed !== clearance && { clearance: typed }),
        };
        await decide({ ...about, rows: [row], from });
        return `Saved for ${fullName(person)}`;
      }}
    >
      {(form) => {
        const { values } = form;
        const { decision, startDate } = values;
        const errors = errorsOfRow(form.errors, 0);
        const onChange = (changes: Partial<Values>): void => {
          form.setValues(changes);
          form.clearErrors();
        };
        const fields = { order: values, errors, onChange };
        const isNew = current && isNewDecision(values);
        return (
          <>
            <PersonSummary person={person} />
            {entry && <Hint>Recorded now. {describeEntry(entry, dateFormat)}</Hint>}
            <ChoiceButtons<Decision>
              label="Decision"
              options={labelOptions('caseId' in about ? (forTheIll as typeof decisionLabels) : decisionLabels)}
              chosen={[decision]}
              error={form.errors.decision}
              onTap={(tapped) => tapped !== decision && onChange({ ...startOf(tapped), mistake: false })}
            />
            <FieldGrid>
              {givesDrug(decision) && (
                <>
                  <DoseFields {...fields} frequencies={frequencies} />
                  <DayFields {...fields} mustStop={decision === 'treatment'} />
                  <DrugFields {...fields} medicationIds={medicationIds} />
                </>
              )}
              {decision && !givesDrug(decision) && (
                <DateField
                  label="Date"
                  required
                  max={day}
                  value={startDate}
                  error={errors.startDate}
                  onChange={(date) => onChange({ startDate: date })}
                />
              )}
              <ClearanceField
                value={values.clearance}
                error={errors.clearance}
                onChange={(typed) => onChange({ clearance: typed })}
              />
            </FieldGrid>
            {rule && decision === 'prophylaxis' && (
              <StopOffer rule={rule} order={values} onTake={(endDate) => onChange({ endDate })} />
            )}
            {decision && (
              <NoteField
                label={givesDrug(decision) ? 'Notes' : 'Reason'}
                limit={1000}
                hideLimit
                value={values.note}
                error={errors.note}
                onChange={({ currentTarget }) => onChange({ note: currentTarget.value })}
              />
            )}
            {isNew && (
              <Checkbox
                label="What is recorded now was a mistake"
                description={
                  givesDrug(current.decision)
                    ? 'Otherwise that course stays in their history, and ends as this begins. A drug for another virus does not end it.'
                    : 'Otherwise it stays in their history.'
                }
                {...form.getInputProps('mistake', { type: 'checkbox' })}
              />
            )}
            {confirm.dialog}
          </>
        );
      }}
    </FormDialog>
  );
}
