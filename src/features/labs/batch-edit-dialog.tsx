import { Autocomplete, Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { listBatches, listLabs } from '../../domain/labs/list-labs';
import { counted } from '../../domain/reports/chart';
import { fold } from '../../domain/text/matching';
import type { Dialog } from '../../ui/forms/drafts';
import { LoadedDialog } from '../../ui/forms/tabbed-dialog';
import { Hint } from '../../ui/layout/page';
import { showDate, useWorkplace } from '../../ui/workplace';
import { ListSelect } from '../lists';
import { useKeptFacilityIds } from '../person-controls';
import { BatchResults } from './batch-results';

/** The filter, and whether it has been run. */
export interface BatchQuery {
  labId: string;
  result: string | null;
  queried: boolean;
}

type BatchDialog = Dialog & { open: (query: BatchQuery) => void };

function FilterStage({ query, dialog }: { query: BatchQuery; dialog: BatchDialog }): ReactElement {
  const [{ labId, result }, setQuery] = useState(query);
  const workplace = useWorkplace();
  const batches = useQuery(listBatches, { startsWith: labId, facilityIds: useKeptFacilityIds() }).data ?? [];
  const ids = batches.map((batch) => batch.labId);
  const contents = new Map(
    batches.map(({ labId: id, people, pending, collectionDate }) => [
      id,
      `${counted(people, 'individual')}, ${pending} pending, collected ${showDate(workplace, collectionDate)}`,
    ]),
  );
  const meant = ids.includes(labId.trim()) ? undefined : ids.find((each) => fold(each) === fold(labId.trim()));
  return (
    <Modal opened title="Select Lab ID" size="lg" onClose={dialog.close}>
      <Stack>
        <Autocomplete
          label="Lab ID"
          size="md"
          withAsterisk
          maxLength={250}
          placeholder="The latest come first"
          data={ids}
          renderOption={({ option }) => (
            <div>
              {option.value}
              <Hint>{contents.get(option.value)}</Hint>
            </div>
          )}
          value={labId}
          onChange={(typed) => setQuery({ labId: typed, result, queried: false })}
        />
        <ListSelect
          label="Only those whose result is now"
          list="labResults"
          placeholder="Any"
          clearable
          value={result}
          onChange={(picked) => setQuery({ labId, result: picked, queried: false })}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={dialog.close}>
            Cancel
          </Button>
          <Button
            disabled={!labId.trim()}
            onClick={() => dialog.open({ labId: meant ?? labId.trim(), result, queried: true })}
          >
            Query
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

function PreviewStage({ query, dialog }: { query: BatchQuery; dialog: BatchDialog }): ReactElement {
  const { labId, result } = query;
  const labs = useQuery(listLabs, {
    labId,
    result: result ? [result] : [],
    facilityIds: useKeptFacilityIds(),
    sort: 'location',
    size: 2000,
  });
  const goBack = (): void => dialog.open({ ...query, queried: false });
  return (
    <LoadedDialog query={labs} what="lab results" onClose={dialog.close}>
      {({ content }) =>
        content.length > 0 ? (
          <BatchResults labId={labId} labs={content} dialog={dialog} onGoBack={goBack} />
        ) : (
          <Modal opened title="Select Lab ID" onClose={dialog.close}>
            <Text mb="md">No lab result matches {labId}.</Text>
            <Button variant="default" onClick={goBack}>
              Go Back
            </Button>
          </Modal>
        )
      }
    </LoadedDialog>
  );
}

export function BatchEditDialog({ query, dialog }: { query: BatchQuery; dialog: BatchDialog }): ReactElement {
  return query.queried ? <PreviewStage query={query} dialog={dialog} /> : <FilterStage query={query} dialog={dialog} />;
}
