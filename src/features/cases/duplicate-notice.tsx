import { Alert, Button, Group, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { symptomNames } from '../../domain/cases/describe-case';
import { overlapsWith } from '../../domain/cases/open-duplicate';
import { searchCases } from '../../domain/cases/search-cases';
import { updateCase } from '../../domain/cases/update-case';
import { listCaseMerges } from '../../domain/merges/previews';
import { unmergeCases } from '../../domain/merges/unmerge-cases';
import { saveAndTell } from '../../ui/notify';
import { RowButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { PastMerges } from '../merges';
import { MergeCasesDialog } from './merge-cases-dialog';

interface Props {
  infection: CaseRow;
  readOnly: boolean;
}

/** Shows on both cases of a flagged pair, and quietly on any two that overlap. The one that was opened first is kept. */
export function DuplicateNotice({ infection, readOnly }: Props): ReactElement | null {
  const workplace = useWorkplace();
  const { id, personId, siteId, duplicateOf } = infection;
  const search = useQuery(searchCases, { personId, infectionSites: [siteId], size: 50 }, { shown: false });
  const [update, [mergingId, setMergingId]] = [useCommand(updateCase), useState<string>()];
  const others = search.data?.content.filter((each) => each.id !== id) ?? [];
  const flagged = others.find((each) => each.id === duplicateOf || each.duplicateOf === id);
  const other = flagged ?? others.find((each) => overlapsWith(each, infection));
  if (!other) return null;
  const isSecond = flagged ? other.id === duplicateOf : other.created < infection.created;
  const [first, second] = isSecond ? [other, infection] : [infection, other];
  const signs = symptomNames(other).join(', ');
  const described = `${other.infectionSite} case, with onset on ${showDate(workplace, other.onsetDate)}${signs && ` (${signs})`}`;
  const merge = { disabled: readOnly, onClick: () => setMergingId(other.id), children: 'Merge cases' };
  return (
    <>
      {flagged ? (
        <Alert color="orange" py="xs" mt="xs" role="note">
          Possible duplicate: {other.createdBy} also opened a {described}.
          <Group gap="xs" mt="xs">
            <Button {...merge} />
            <Button
              variant="default"
              disabled={readOnly}
              onClick={() => saveAndTell(update({ id: second.id, allowDuplicate: true }), 'Kept as two cases')}
            >
              Keep both
            </Button>
          </Group>
        </Alert>
      ) : (
        <Group justify="space-between" gap="xs" mt="xs">
          <Text c="dimmed" size="sm" flex="1 1 240px">
            This overlaps another {described}.
          </Text>
          <RowButton {...merge} />
        </Group>
      )}
      {mergingId === other.id && (
        <MergeCasesDialog kept={first} other={second} onClose={() => setMergingId(undefined)} />
      )}
    </>
  );
}

export function MergedCases({ infection: { id, facilityId }, readOnly }: Props): ReactElement {
  const workplace = useWorkplace();
  const [merges = [], undo] = [useQuery(listCaseMerges, { id }).data, useCommand(unmergeCases)];
  return (
    <PastMerges
      merges={merges.map((merge) => ({ ...merge, name: `the case of ${showDate(workplace, merge.onsetDate)}` }))}
      what="case"
      facilityId={facilityId}
      readOnly={readOnly}
      undo={(otherId) => undo({ id, otherId })}
    />
  );
}
