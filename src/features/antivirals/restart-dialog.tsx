import { Checkbox, Group, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { decideAntivirals } from '../../domain/antivirals/decide';
import { describeOrder, LOW_CLEARANCE } from '../../domain/antivirals/entry';
import type { RosterRow } from '../../domain/antivirals/roster';
import { check, renameErrors } from '../../domain/core/problem';
import { fullName } from '../../domain/people/person';
import { counted } from '../../domain/reports/chart';
import { FieldGrid } from '../../ui/fields/text-fields';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { showDate, useWorkplace } from '../../ui/workplace';
import { DayFields, NO_ORDER, PrescriberField } from './order-fields';
import { needsOwnLook, restartOf, type Restart } from './restart';
import { StopOffer, type StopRule } from './stop-offer';
import { ClearanceTag, Tags } from './tags';

interface Props {
  outbreakId: string;
  unitName: string;
  /** As they stood when the dialog opened, so that what is saved is what was confirmed. */
  rows: RosterRow[];
  rule: StopRule;
  dialog: Dialog;
}

/** New courses for a unit whose prophylaxis has run out. */
export function RestartDialog({ outbreakId, unitName, rows, rule, dialog }: Props): ReactElement {
  const [workplace, decide] = [useWorkplace(), useCommand(decideAntivirals)];
  const personIds = rows.filter((row) => !needsOwnLook(row)).map(({ personId }) => personId);

  function tick(row: RosterRow): ReactElement {
    const { personId, person, location, prophylaxis: before } = row;
    const label = (
      <>
        <Group component="span" gap="xs">
          {[person && fullName(person), location].filter(Boolean).join(', ')}
          <ClearanceTag row={row} />
          <Tags row={row} />
        </Group>
        <b>{before && describeOrder(before)}</b>
      </>
    );
    const facts = [`Ended ${showDate(workplace, before?.endDate ?? null)}`, before?.provider, before?.note];
    return <Checkbox key={personId} value={personId} label={label} description={facts.filter(Boolean).join(' · ')} />;
  }

  return (
    <FormDialog<Restart & { personIds: string[] }>
      wide
      title={`Restart prophylaxis: ${unitName}`}
      dialog={dialog}
      saveLabel="Confirm and restart"
      initialValues={{ startDate: rule.day, endDate: null, provider: null, personIds }}
      onSave={async (values) => {
        const ticked = rows.filter(({ personId }) => values.personIds.includes(personId));
        check({ personIds: ticked.length === 0 && 'Tick at least one resident' });
        await decide({ outbreakId, ...restartOf(ticked, values) }).catch(
          renameErrors((path) => /(startDate|endDate|provider)$/.exec(path)?.[0] ?? path),
        );
        return `Restarted for ${counted(ticked.length, 'resident')}`;
      }}
    >
      {(form) => {
        const order = { ...NO_ORDER, ...form.values };
        const fields = { order, errors: form.errors, onChange: (changes: Partial<Restart>) => form.setValues(changes) };
        return (
          <>
            <FieldGrid columns={3}>
              <DayFields {...fields} mustStop={false} />
              <PrescriberField {...fields} ifBlank="As before" />
            </FieldGrid>
            <StopOffer rule={rule} order={order} onTake={(endDate) => form.setValues({ endDate })} />
            <Hint>
              Check each earlier dose against the prescriber’s new order. For another dose, untick them and tap Change
              on the roster. Those who are ill, or whose clearance is under {LOW_CLEARANCE}, start unticked.
            </Hint>
            <Checkbox.Group label="Restart on their earlier dose" {...form.getInputProps('personIds')}>
              <Stack gap="sm" mt="xs">
                {rows.map(tick)}
              </Stack>
            </Checkbox.Group>
          </>
        );
      }}
    </FormDialog>
  );
}
