import { Button, SimpleGrid, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { NIL, validate } from 'uuid';
import { useCommand } from '../../device/hooks/use-command';
import { useOpenFile } from '../../device/hooks/use-file';
import { useQuery } from '../../device/hooks/use-query';
import { updatePlan } from '../../domain/action-plans/plan-commands';
import { getPlan, type PlanRow } from '../../domain/action-plans/plan-queries';
import { fileName } from '../../domain/reports/file-name';
import { download } from '../../ui/files/download';
import { useOwnPlace } from '../../ui/filters/own-place';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { changesIn, startEdit } from '../../ui/forms/edits';
import { FormDialog } from '../../ui/forms/form-dialog';
import { BackLink } from '../../ui/layout/back-link';
import { Facts } from '../../ui/layout/facts';
import { Offer } from '../../ui/layout/offer';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { showDate, showInstant, useWorkplace } from '../../ui/workplace';
import { DeficienciesSection } from './deficiencies-section';
import { mayEdit, PlanFields, ProgressTag } from './plan-parts';
import { PlanTextSection } from './plan-text-section';

function EditDialog({ plan, dialog }: { plan: PlanRow; dialog: Dialog }): ReactElement {
  const update = useCommand(updatePlan);
  return (
    <FormDialog
      title="Edit Action Plan"
      failureTitle="Failed to save changes"
      initialValues={startEdit({ ...plan, facility: plan.facilityId }, [
        'name',
        'facility',
        'assignedTo',
        'status',
        'progress',
      ])}
      dialog={dialog}
      onSave={(values) => update({ ...changesIn(values), id: plan.id }).then(() => 'Action plan saved')}
    >
      {(form) => <PlanFields inputProps={form.getInputProps} />}
    </FormDialog>
  );
}

function Plan({ plan }: { plan: PlanRow }): ReactElement {
  const [workplace, editing, openReport] = [useWorkplace(), useDialog(`plan ${plan.id}`), useOpenFile(plan.file)];
  useOwnPlace(plan.facilityId);
  const readOnly = !mayEdit(workplace, plan);
  const reportName = fileName(['Inspection Report', workplace.places.facilityName(plan.facilityId), plan.name], 'pdf');
  const stamp = (instant: string, by: string): string => `${showInstant(workplace, instant, plan.facilityId)}, ${by}`;
  return (
    <Page title={plan.name}>
      <Section
        title="Summary"
        actions={
          <>
            {plan.file && (
              <Button
                variant="default"
                disabled={!openReport}
                onClick={() => void openReport?.().then((file) => download(file, reportName))}
              >
                Inspection Report
              </Button>
            )}
            <Button variant="default" disabled={readOnly} onClick={() => editing.open(true)}>
              Edit
            </Button>
          </>
        }
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={6} style={{ alignItems: 'start' }}>
          <Facts
            size="sm"
            facts={[
              ['Facility', plan.facility],
              ['Assigned To', plan.assignedTo],
              ['Progress', <ProgressTag key="progress" progress={plan.progress} />],
              ['Status', plan.status ? 'Active' : 'Inactive'],
            ]}
          />
          <Facts
            size="sm"
            facts={[
              ['Deficiencies', plan.deficiencyCount],
              ['Created', stamp(plan.created, plan.createdBy)],
              ['Updated', stamp(plan.updated, plan.updatedBy)],
              ['Resolved', showDate(workplace, plan.resolutionDate)],
            ]}
          />
        </SimpleGrid>
      </Section>
      {plan.fileProblem && plan.deficiencyCount === 0 && <Offer>{plan.fileProblem}</Offer>}
      <DeficienciesSection plan={plan} readOnly={readOnly} />
      <PlanTextSection plan={plan} readOnly={readOnly} />
      {editing.subject && <EditDialog plan={plan} dialog={editing} />}
    </Page>
  );
}

export function PlanPage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Stack gap="xs">
      <BackLink to="/compliance">All action plans</BackLink>
      <Loaded
        query={useQuery(getPlan, { id: validate(id) ? id : NIL })}
        what="the action plan"
        failureTitle="Failed to load action plan"
      >
        {(plan) => <Plan key={plan.id} plan={plan} />}
      </Loaded>
    </Stack>
  );
}
