import { Checkbox, Select, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { outcomeDetails, OUTCOMES } from '../../domain/case-record/outcomes';
import type { CaseRow } from '../../domain/cases/case-row';
import { resolveCase } from '../../domain/cases/resolve-case';
import { chosen } from '../../domain/lists/pick-lists';
import { fullName } from '../../domain/people/person';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { DateField } from '../../ui/fields/date-field';
import { outcomeDetailOptions, spelledOut, textOptions } from '../../ui/fields/options';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { onDay, OpenPrecautions } from '../person-controls';
import { useLatestCase } from './use-latest-case';
import { OutlastingNote, useOutlasting } from './use-outlasting';

export function ResolveCaseDialog({ infection, dialog }: { infection: CaseRow; dialog: Dialog }): ReactElement | null {
  const workplace = useWorkplace();
  const resolve = useCommand(resolveCase);
  const { id, person, infectionSite, onsetDate, resolutionDate, outcome, outcomeSubType } = infection;
  const today = todayAt(workplace, infection.facilityId);
  const latest = useLatestCase(infection);
  const open = latest.precautions.filter((precaution) => precaution.state !== 'ended');
  const outlasting = useOutlasting(latest);
  if (!outlasting) return null;

  return (
    <FormDialog
      title={resolutionDate ? 'Update Case Resolution' : 'Resolve Infection Case'}
      saveLabel="Confirm"
      failureTitle={(marked) => (marked || open.length === 0 ? undefined : 'Not saved. Failed to end all precautions')}
      initialValues={{
        resolutionDate: resolutionDate ?? today,
        // Of someone who is not in the home, recovery cannot be assumed.
        outcome: outcome ?? (person?.status === 'C' && !person.onLeave ? 'Resolved' : null),
        outcomeSubType,
        addDetail: outcomeSubType !== null,
        // What outlasted the first resolution was kept on purpose.
        endPrecautionIds: resolutionDate ? [] : outlasting.endingIds,
      }}
      dialog={dialog}
      onSave={async (values) => {
        await resolve({ ...values, id, from: { resolutionDate, outcome, outcomeSubType } });
        return open.length > 0 && open.every((each) => values.endPrecautionIds.includes(each.id))
          ? 'Case resolved. All precautions have been ended'
          : 'Case resolved';
      }}
    >
      {(form) => (
        <>
          <Text>
            <b>{person && fullName(person)}</b> · {infectionSite} since {showDate(workplace, onsetDate)}
          </Text>
          <ChoiceButtons
            label="Outcome"
            required
            options={textOptions(OUTCOMES)}
            chosen={[form.values.outcome]}
            error={form.errors.outcome}
            onTap={(picked) => form.setValues({ outcome: picked, outcomeSubType: null })}
          />
          <DateField
            label="Resolution date"
            required
            min={onsetDate}
            max={today}
            {...form.getInputProps('resolutionDate')}
          />
          <Checkbox
            label="Add Outcome Detail"
            disabled={!form.values.outcome}
            checked={form.values.addDetail}
            onChange={(event) => form.setValues({ addDetail: event.currentTarget.checked, outcomeSubType: null })}
          />
          {form.values.addDetail && form.values.outcome && (
            <Select
              label="Outcome detail"
              data={spelledOut(
                outcomeDetailOptions(outcomeDetails(form.values.outcome, chosen(workplace.sites, infection.siteId))),
              )}
              {...form.getInputProps('outcomeSubType')}
            />
          )}
          {person?.status === 'C' &&
            !person.onLeave &&
            ['Deceased', 'Discharged', 'Hospitalized'].includes(form.values.outcome ?? '') &&
            person.personType === 'Client' && (
              <Hint>
                This does not change the census. Record it under Location too, so that their resident days are right.
              </Hint>
            )}
          <OpenPrecautions
            title="Resolve Precautions"
            precautions={open}
            when={
              form.values.resolutionDate === resolutionDate
                ? 'now'
                : onDay(workplace, form.values.resolutionDate, today)
            }
            {...form.getInputProps('endPrecautionIds')}
          />
          <OutlastingNote infection={infection} kept={outlasting.kept}>
            What is not ticked goes on.
          </OutlastingNote>
        </>
      )}
    </FormDialog>
  );
}
