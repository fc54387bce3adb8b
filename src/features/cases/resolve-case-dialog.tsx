import { Checkbox, Select, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { CaseRow } from '../../domain/cases/case-row';
import { outcomeDetails, OUTCOMES } from '../../domain/cases/outcomes';
import { resolveCase } from '../../domain/cases/resolve-case';
import { formatDate } from '../../domain/core/calendar';
import { fullName } from '../../domain/people/person';
import { ChoiceButtons } from '../../ui/choice-buttons';
import { DateField } from '../../ui/date-field';
import type { Dialog } from '../../ui/drafts';
import { FormDialog } from '../../ui/form-dialog';
import { textOptions } from '../../ui/options';
import { todayAt, useWorkplace } from '../../ui/workplace';

export function ResolveCaseDialog({ infection, dialog }: { infection: CaseRow; dialog: Dialog }): ReactElement {
  const workplace = useWorkplace();
  const resolve = useCommand(resolveCase);
  const { id, person, infectionSite, onsetDate, resolutionDate, outcome, outcomeSubType } = infection;
  const today = todayAt(workplace, infection.facilityId);
  const open = infection.precautions.filter((precaution) => precaution.state !== 'ended');

  return (
    <FormDialog
      title="Resolve Infection Case"
      saveLabel="Confirm"
      initialValues={{
        resolutionDate: today,
        outcome,
        outcomeSubType,
        addDetail: false,
        endPrecautionIds: open.map((each) => each.id),
      }}
      dialog={dialog}
      onSave={async (values) => {
        await resolve({ ...values, id, from: { resolutionDate, outcome, outcomeSubType } });
        return 'Case resolved';
      }}
    >
      {(form) => (
        <>
          <Text>
            <b>{person && fullName(person)}</b> · {infectionSite} since{' '}
            {formatDate(onsetDate, workplace.settings.dateFormat)}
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
              data={outcomeDetails(form.values.outcome, infectionSite)}
              {...form.getInputProps('outcomeSubType')}
            />
          )}
          {open.length > 0 && (
            <Checkbox.Group
              label="The following precautions are still open, do you wish to close them?"
              {...form.getInputProps('endPrecautionIds')}
            >
              <Stack gap={0}>
                {open.map((precaution) => (
                  <Checkbox key={precaution.id} value={precaution.id} label={`End ${precaution.displayText} now`} />
                ))}
              </Stack>
            </Checkbox.Group>
          )}
        </>
      )}
    </FormDialog>
  );
}
