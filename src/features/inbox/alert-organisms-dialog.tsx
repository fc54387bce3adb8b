import { Checkbox, SimpleGrid } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { changeAlertOrganisms, listAlertOrganisms } from '../../domain/acknowledgements/alert-organisms';
import { offered } from '../../domain/lists/pick-lists';
import { EntrySelect } from '../../ui/fields/entry-select';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Hint } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';

/** Only the ticks that were changed, by organism, so that a colleague's changes stand. */
type Ticks = Record<string, boolean>;

interface TickProps {
  facilityId: number;
  ticks: Ticks;
  onChange: (ticks: Ticks) => void;
}

function OrganismTicks({ facilityId, ticks, onChange }: TickProps): ReactElement {
  return (
    <Loaded query={useQuery(listAlertOrganisms, { id: facilityId })} what="organisms">
      {(organisms) => (
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={0}>
          {organisms.map(({ id, displayText, alert }) => (
            <Checkbox
              key={id}
              label={displayText}
              checked={ticks[id] ?? alert}
              onChange={(event) => onChange({ ...ticks, [id]: event.currentTarget.checked })}
            />
          ))}
        </SimpleGrid>
      )}
    </Loaded>
  );
}

export function AlertOrganismsDialog({ facilityId, dialog }: { facilityId: number; dialog: Dialog }): ReactElement {
  const [{ keptFacilities }, change] = [useWorkplace(), useCommand(changeAlertOrganisms)];
  const facilities = offered(keptFacilities);
  return (
    <FormDialog
      title="Alert Organisms"
      initialValues={{ facilityId, ticks: {} as Ticks }}
      dialog={dialog}
      onSave={async ({ ticks, facilityId: id }) => {
        const ticked = (wanted: boolean): number[] =>
          Object.entries(ticks).flatMap(([organism, tick]) => (tick === wanted ? Number(organism) : []));
        await change({ id, add: ticked(true), remove: ticked(false) });
        return 'Alert organisms saved';
      }}
    >
      {(form) => (
        <>
          {facilities.length > 1 && (
            <EntrySelect
              label="Facility"
              entries={facilities}
              allowDeselect={false}
              {...form.getInputProps('facilityId')}
            />
          )}
          <Hint>
            A positive result for one of these is urgent, and comes first. So is one that resists carbapenems or many
            drugs.
          </Hint>
          <OrganismTicks {...form.values} onChange={(ticks) => form.setFieldValue('ticks', ticks)} />
        </>
      )}
    </FormDialog>
  );
}
