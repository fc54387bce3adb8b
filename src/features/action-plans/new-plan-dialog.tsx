import { Alert, Checkbox, Group, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { NamedFile } from '../../device/outbox/save-command';
import { readInspection } from '../../device/read-inspection';
import { describeSeverity, MOST_DEFICIENCIES } from '../../domain/action-plans/plan';
import { createPlan } from '../../domain/action-plans/plan-commands';
import { check } from '../../domain/core/problem';
import type { Proposal } from '../../domain/inspection-reports/proposal';
import { counted } from '../../domain/reports/chart';
import { fileTypeOf, hashOf, MAX_FILE_BYTES } from '../../domain/sync/files';
import { toggled } from '../../ui/fields/options';
import { ChooseFileButton } from '../../ui/files/choose-file-button';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import type { Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { useWorkplace } from '../../ui/workplace';
import { useWhere } from '../person-controls';
import { PlanFields } from './plan-parts';

interface Report {
  name: string;
  reading?: true;
  file?: NamedFile;
  proposals?: Proposal[];
  problem?: string;
}

/** A PDF that cannot be read is still kept with the plan, for people to read. */
async function open(chosen: File): Promise<Report> {
  const bytes = chosen.size <= MAX_FILE_BYTES ? new Uint8Array(await chosen.arrayBuffer()) : undefined;
  const type = bytes && fileTypeOf(bytes);
  const kept = {
    name: chosen.name,
    file: bytes && type === 'application/pdf' ? { type, bytes, hash: await hashOf(bytes) } : undefined,
  };
  return readInspection(chosen).then(
    (proposals) => ({ ...kept, proposals: proposals.slice(0, MOST_DEFICIENCIES) }),
    (error: Error) => ({ ...kept, problem: error.message }),
  );
}

function Proposals({
  proposals,
  left,
  onToggle,
}: {
  proposals: Proposal[];
  left: number[];
  onToggle: (at: number) => void;
}): ReactElement {
  return (
    <div role="group" aria-label="Deficiencies found">
      <Text>
        {proposals.length === 0
          ? 'No deficiency was recognised in this report. You can type them in the plan.'
          : `${counted(proposals.length, 'deficiency was', 'deficiencies were')} found. Check them against the report, and untick any that is wrong.`}
      </Text>
      {proposals.map((proposal, at) => (
        <Checkbox
          key={at}
          label={`${proposal.deficiencyType} · ${describeSeverity(proposal)}`}
          description={
            proposal.description.length > 160 ? `${proposal.description.slice(0, 160)}…` : proposal.description
          }
          checked={!left.includes(at)}
          onChange={() => onToggle(at)}
        />
      ))}
    </div>
  );
}

export function NewPlanDialog({
  dialog,
  onCreated,
}: {
  dialog: Dialog;
  onCreated: (id: string) => void;
}): ReactElement {
  const [{ user }, create] = [useWorkplace(), useCommand(createPlan)];
  const [report, setReport] = useState<Report>();
  const [left, setLeft] = useState<number[]>([]);

  async function choose(chosen: File): Promise<void> {
    setReport({ name: chosen.name, reading: true });
    setLeft([]);
    setReport(await open(chosen).catch(() => ({ name: chosen.name, problem: 'This file could not be opened.' })));
  }

  return (
    <FormDialog
      title="New Action Plan"
      saveLabel="Create"
      failureTitle="Failed to create action plan"
      initialValues={{
        name: '',
        facility: useWhere(useChosenPlace().place).facilityId,
        assignedTo: user.name,
        status: true,
        progress: 'NEW',
        reportName: '',
      }}
      dialog={dialog}
      onSave={async (values) => {
        check({ file: report?.reading && 'The report is still being read' });
        const deficiencies = report?.proposals?.filter((_, at) => !left.includes(at));
        const files = report?.file ? [report.file] : [];
        onCreated((await create({ ...values, deficiencies, file: report?.file?.hash }, files)).id);
        return 'Action plan created';
      }}
    >
      {(form) => (
        <>
          <PlanFields inputProps={form.getInputProps} />
          <Group gap="sm">
            <ChooseFileButton
              what="Inspection report"
              accept="application/pdf"
              loading={report?.reading}
              onChoose={(chosen) => {
                form.setFieldValue('reportName', chosen.name);
                return choose(chosen);
              }}
            >
              Choose PDF
            </ChooseFileButton>
            <Text c="dimmed" flex="1 1 200px" style={{ overflowWrap: 'anywhere' }}>
              {report?.name ??
                (form.values.reportName
                  ? `Choose ${form.values.reportName} again: a file is not kept through a reload.`
                  : 'The inspection report, if you have it. It is read on this device.')}
            </Text>
          </Group>
          {report?.problem && (
            <Alert color="yellow" title={report.problem}>
              You can still create the plan, and type its deficiencies.
            </Alert>
          )}
          {report?.proposals && (
            <Proposals proposals={report.proposals} left={left} onToggle={(at) => setLeft(toggled(left, at))} />
          )}
        </>
      )}
    </FormDialog>
  );
}
