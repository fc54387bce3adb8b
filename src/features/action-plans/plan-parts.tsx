import { Badge, Switch } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { progressLabels, type Progress } from '../../domain/action-plans/plan';
import type { PlanRow } from '../../domain/action-plans/plan-queries';
import { planReport } from '../../domain/action-plans/plan-report';
import { planRights } from '../../domain/action-plans/rights';
import { offered } from '../../domain/lists/pick-lists';
import { EntrySelect, LabelSelect } from '../../ui/fields/entry-select';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { ExportButton } from '../../ui/files/export-button';
import { notifySaved } from '../../ui/notify';
import { mayAt, useWorkplace, type Workplace } from '../../ui/workplace';

const progressColors: Record<Progress, string> = {
  NEW: 'cyan',
  IN_PROGRESS: 'yellow',
  UNDER_REVIEW: 'blue',
  COMPLETED: 'green',
};

export function ProgressTag({ progress }: { progress: Progress }): ReactElement {
  return <Badge color={progressColors[progress]}>{progressLabels[progress]}</Badge>;
}

export function mayEdit(workplace: Workplace, { facilityId }: PlanRow): boolean {
  return mayAt(workplace, planRights.modify, facilityId);
}

/** `first` saves what has been typed, so that the file holds it. */
export function DownloadButton({
  plan,
  first,
  iconOnly,
}: {
  plan: PlanRow;
  first?: () => Promise<unknown>;
  iconOnly?: boolean;
}): ReactElement {
  const build = useExport(planReport, { id: plan.id }, 'pdf');
  return (
    <ExportButton
      label="Download"
      iconOnly={iconOnly}
      format="pdf"
      what="the action plan"
      failureTitle="Failed to generate PDF"
      build={async (options) => {
        await first?.();
        const file = await build(options);
        notifySaved('PDF downloaded successfully');
        return file;
      }}
    />
  );
}

export function PlanFields({
  inputProps,
}: {
  inputProps: (path: string, options?: { type: 'checkbox' }) => GetInputPropsReturnType;
}): ReactElement {
  const status = inputProps('status', { type: 'checkbox' });
  return (
    <>
      <TextField label="Title" withAsterisk {...inputProps('name')} />
      <FieldGrid>
        <EntrySelect
          label="Facility"
          withAsterisk
          entries={offered(useWorkplace().keptFacilities)}
          {...inputProps('facility')}
        />
        <TextField label="Assigned To" withAsterisk {...inputProps('assignedTo')} />
        <LabelSelect label="Progress" labels={progressLabels} {...inputProps('progress')} />
        <Switch mt="auto" label={`Status: ${status.checked ? 'Active' : 'Inactive'}`} {...status} />
      </FieldGrid>
    </>
  );
}
