import { Button } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { check, renameErrors } from '../../domain/core/problem';
import { temperatureUnits } from '../../domain/settings/regions';
import type { Shift } from '../../domain/shifts/shift-calendar';
import { instantWithin } from '../../domain/shifts/time-in-shift';
import { correctEntry } from '../../domain/symptoms/correct-entry';
import { describeFindings, describeObserved } from '../../domain/symptoms/describe-observed';
import { observedSchema, type Entry, type Observed } from '../../domain/symptoms/entry';
import { nothingObserved } from '../../domain/symptoms/observation';
import { recordEntry } from '../../domain/symptoms/record-entry';
import { EPISODES } from '../../domain/symptoms/symptom-codes';
import { addMs, HOUR_MS } from '../../domain/time/instants';
import { wallClock } from '../../domain/time/wall-time';
import { ChoiceButtons, ChoiceField } from '../../ui/fields/choice-buttons';
import { textOptions } from '../../ui/fields/options';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { ReasonDialog } from '../../ui/forms/reason-dialog';
import { Hint } from '../../ui/layout/page';
import { useWorkplace, zoneAt } from '../../ui/workplace';
import { ObservedFields, type EntryValues } from './observed-fields';
import classes from './shift.module.css';

/** All that the dialog needs, so that it opens again as it was even after the shift has changed. */
export interface Charting {
  personId: string;
  name: string;
  bed: string | null;
  facilityId: number;
  shift: Shift;
  previous: Shift;
  /** Their last entry, whose symptoms are ticked again. */
  still?: Entry;
  correcting?: Entry;
}

function hoursOf({ from, until }: Shift, timeZone: string): string[] {
  const length = Math.ceil((Date.parse(until) - Date.parse(from)) / HOUR_MS);
  return [...new Set(Array.from({ length }, (_, hour) => wallClock(addMs(from, hour * HOUR_MS), timeZone).time))];
}

/** The count of a symptom that is no longer ticked goes with it. */
function observedIn({ time: _, reason: __, ...observed }: EntryValues): Observed {
  const unticked = EPISODES.filter(([code]) => !observed.symptoms.includes(code));
  return { ...observed, ...Object.fromEntries(unticked.map(([, field]) => [field, 0])) };
}

function WithdrawDialog({ name, entry, dialog }: { name: string; entry: Entry; dialog: Dialog }): ReactElement {
  const correct = useCommand(correctEntry);
  return (
    <ReasonDialog
      title={`Withdraw an entry of ${name}`}
      saveLabel="Withdraw"
      usual={['Wrong resident', 'Entered twice', 'Not a new symptom']}
      limit={250}
      dialog={dialog}
      onSave={async (reason) => {
        await correct({ id: entry.id, reason });
        return `Entry of ${name} withdrawn`;
      }}
    >
      {`“${describeObserved(entry)}” stays in view, struck through, and counts for nothing.`}
    </ReasonDialog>
  );
}

export function EntryDialog({ dialog, ...charting }: Charting & { dialog: Dialog }): ReactElement {
  const { personId, name, bed, shift, previous, still, correcting } = charting;
  const workplace = useWorkplace();
  const timeZone = zoneAt(workplace, charting.facilityId);
  const [record, correct] = [useCommand(recordEntry), useCommand(correctEntry)];
  const [withdrawing, setWithdrawing] = useState(false);
  const [hasEnded] = useState(() => !correcting && shift.until <= new Date().toISOString());
  if (correcting && withdrawing) return <WithdrawDialog name={name} entry={correcting} dialog={dialog} />;

  const again = still && { symptoms: still.symptoms, otherSymptom: still.otherSymptom };
  const temperatureUnit =
    still && still.temperature !== null ? still.temperatureUnit : temperatureUnits[workplace.settings.region];
  const initialValues: EntryValues = correcting
    ? { ...observedSchema.parse(correcting), time: wallClock(correcting.at, timeZone).time, reason: '' }
    : { ...nothingObserved, ...again, temperatureUnit, time: '', reason: '' };

  function timeGiven(time: string): { at?: string } {
    check({ time: !time && (hasEnded || correcting !== undefined) && 'Say when it was seen' });
    if (time === initialValues.time) return {};
    const at = instantWithin(time, { from: previous.from, to: shift.until }, timeZone);
    check({ time: !at && 'Use a time in this shift or the one before' });
    return { at };
  }

  async function save(values: EntryValues): Promise<string> {
    const entry = { ...observedIn(values), ...timeGiven(values.time) };
    const saving = correcting
      ? correct({ id: correcting.id, reason: values.reason, replacement: entry })
      : record({ personId, ...entry });
    await saving.catch(renameErrors((path) => path.replace('replacement.', '').replace(/^at$/, 'time')));
    return `${correcting ? 'Corrected' : 'Saved'} for ${name}`;
  }

  return (
    <FormDialog
      title={`${correcting ? 'Correct an entry' : 'Symptoms'}: ${[name, bed].filter(Boolean).join(', ')}`}
      initialValues={initialValues}
      dialog={dialog}
      onSave={save}
      buttons={
        correcting && (
          <Button variant="default" mr="auto" onClick={() => setWithdrawing(true)}>
            Withdraw entry
          </Button>
        )
      }
    >
      {(form) => (
        <div className={classes.fields}>
          {still && <Hint>{`Last time: ${describeFindings(still)}. Enter how they are now.`}</Hint>}
          {correcting && (
            <FieldGrid>
              <ChoiceField
                label="What was wrong"
                options={textOptions(['Mistyped', 'Wrong time', 'Left out'])}
                {...form.getInputProps('reason')}
                error={undefined}
              />
              <TextField label="Reason" withAsterisk {...form.getInputProps('reason')} />
            </FieldGrid>
          )}
          {hasEnded && (
            <ChoiceButtons
              label={`${shift.name} has ended. About when was it?`}
              required
              options={textOptions(hoursOf(shift, timeZone))}
              chosen={[form.values.time]}
              error={!form.values.time && form.errors.time}
              onTap={(time) => form.setFieldValue('time', time)}
            />
          )}
          <ObservedFields form={form} timeLabel={hasEnded || correcting ? 'Seen at' : 'Seen at, if not now'} />
        </div>
      )}
    </FormDialog>
  );
}
