import { Alert, Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { symptomNames } from '../../domain/cases/describe-case';
import { mergeCases } from '../../domain/cases/merge-cases';
import { NOT_RESOLVED } from '../../domain/cases/outcomes';
import { searchCases } from '../../domain/cases/search-cases';
import { updateCase } from '../../domain/cases/update-case';
import { useConfirm } from '../../ui/confirm-dialog';
import { saveAndTell } from '../../ui/notify';
import { showDate, useWorkplace } from '../../ui/workplace';

/** Shows on both cases of a flagged pair. The one that was opened first is kept. */
export function DuplicateNotice({
  infection,
  readOnly,
}: {
  infection: CaseRow;
  readOnly: boolean;
}): ReactElement | null {
  const workplace = useWorkplace();
  const { id, personId, siteId, duplicateOf } = infection;
  const open = useQuery(
    searchCases,
    { personId, infectionSites: [siteId], outcomes: [NOT_RESOLVED], size: 20 },
    { shown: false },
  ).data?.content;
  const [confirm, merge, update] = [useConfirm(), useCommand(mergeCases), useCommand(updateCase)];
  const other = open?.find((each) => each.id === duplicateOf || each.duplicateOf === id);
  if (!other) return null;
  const [first, second] = other.id === duplicateOf ? [other, infection] : [infection, other];
  const question = {
    title: 'Merge the two cases?',
    children:
      'The case keeps the earlier onset, the worse of each measurement, and the symptoms, notes, lab results, treatments and precautions of both. This cannot be undone.',
    confirmLabel: 'Merge',
    onConfirm: () => saveAndTell(merge({ id: first.id, otherId: second.id }), 'Cases merged'),
  };
  return (
    <Alert color="orange" py="xs" mt="xs" role="note">
      Possible duplicate: {other.createdBy} also opened a {other.infectionSite} case, with onset on{' '}
      {showDate(workplace, other.onsetDate)}
      {symptomNames(other).length > 0 && ` (${symptomNames(other).join(', ')})`}.
      <Group gap="xs" mt="xs">
        <Button disabled={readOnly} onClick={() => confirm.ask(question)}>
          Merge cases
        </Button>
        <Button
          variant="default"
          disabled={readOnly}
          onClick={() => saveAndTell(update({ id: second.id, allowDuplicate: true }), 'Kept as two cases')}
        >
          Keep both
        </Button>
      </Group>
      {confirm.dialog}
    </Alert>
  );
}
