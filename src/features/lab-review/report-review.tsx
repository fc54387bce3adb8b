import { Checkbox, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { check } from '../../domain/core/problem';
import { can } from '../../domain/core/rights';
import { confirmReport } from '../../domain/lab-reports/confirm-report';
import { reportedResultSchema, type ReportedResult } from '../../domain/lab-reports/lab-report';
import { lessonsIn } from '../../domain/lab-reports/lessons';
import type { WaitingReport } from '../../domain/lab-reports/list-reports';
import { isSameOrganism, withGrowth } from '../../domain/lab-reports/revise-result';
import { describeLab } from '../../domain/labs/lab';
import { organismList } from '../../domain/labs/lists';
import { labRights } from '../../domain/labs/rights';
import { fullName } from '../../domain/people/person';
import { ChoiceField } from '../../ui/fields/choice-buttons';
import { labelOptions } from '../../ui/fields/options';
import { ReadOnly } from '../../ui/forms/form-dialog';
import { SavingForm } from '../../ui/forms/saving-form';
import { useDraftState } from '../../ui/forms/use-draft-state';
import { Detail } from '../../ui/layout/facts';
import { Hint, Part, Section } from '../../ui/layout/page';
import { AddButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { AttachedDocument, ReportLines } from '../labs';
import { ListSelect, useEntries, useList } from '../lists';
import { PersonSummary } from '../person-controls';
import { describeGrowth, ResultEditor, type Answer } from './result-editor';

const NONE = 'none';

interface Props {
  report: WaitingReport;
  actions: ReactNode;
}

export function ReportReview({ report, actions }: Props): ReactElement {
  const [workplace, confirm] = [useWorkplace(), useCommand(confirmReport)];
  const [organisms, medications] = [useList(organismList), useEntries('medications')];
  const { id, person, lines, loose, isolates, sender } = report;
  const draft = useDraftState<{ answer: Answer | null }>(`lab report ${id}`, { answer: null });
  const form = useForm<Answer>({
    initialValues: draft.values.answer ?? {
      results: report.results,
      source: report.source,
      owner: null,
      stands: {},
      remember: false,
    },
    onValuesChange: (answer) => draft.change({ answer }),
  });
  const { results } = form.values;
  const mayRemember = Boolean(person && lessonsIn(report, results, person).length > 0);
  const firstUnread = lines.findIndex(({ fate }) => fate === 'unread');
  const blank: ReportedResult = reportedResultSchema.parse({
    line: firstUnread,
    result: null,
    procedure: report.results[0]?.procedure,
  });

  const unrepeated = report.earlier.filter(
    ({ organism }) =>
      !results.some((each) => each.result === 'positive' && isSameOrganism(each.organism, organism, { organisms })),
  );

  async function save({ owner, stands, source, remember }: Answer): Promise<string> {
    check({
      owner: loose && !owner && 'Choose one',
      ...Object.fromEntries(unrepeated.map((lab) => [`stands.${lab.id}`, !stands[lab.id] && 'Choose one'])),
    });
    const earlier = Object.fromEntries(unrepeated.map((lab) => [lab.id, stands[lab.id] === 'stands']));
    const joined = results.map((each, at) =>
      loose && owner === String(at) ? withGrowth(each, loose, { organisms }) : each,
    );
    const isolateId = isolates.find((each) => each.id === owner)?.id;
    await confirm({ id, results: joined, source, isolateId, earlier, remember: remember && mayRemember });
    draft.change({ answer: null });
    return results.length > 0 || isolateId ? 'Lab result saved' : 'Report kept, with no result';
  }

  const isEmpty = results.length === 0 && (!loose || form.values.owner === NONE);
  return (
    <Section title={person ? fullName(person) : 'Lab report'} actions={actions}>
      {person && <PersonSummary person={person} />}
      <SavingForm
        form={form}
        onSave={save}
        saveLabel={isEmpty ? 'Confirm: no result' : 'Confirm'}
        saveDisabled={!can(workplace.user, labRights.modify)}
        question={isEmpty ? () => 'This report will be kept, and no result will be recorded from it.' : undefined}
        buttons={
          mayRemember && (
            <Checkbox
              mr="auto"
              label={`Read these words from ${sender || 'this lab'} this way from now on`}
              {...form.getInputProps('remember', { type: 'checkbox' })}
            />
          )
        }
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="lg">
          <Part title="The lab’s words">
            <div>
              <Text fw={600}>{report.test}</Text>
              <Detail>{[sender, report.labId].filter(Boolean).join(' · ')}</Detail>
              <Detail>Collected {showDate(workplace, report.collectionDate)}</Detail>
            </div>
            <ReportLines report={report} />
            <Hint>{report.doubt}</Hint>
          </Part>
          <Part title="What to record">
            <ReadOnly when={!can(workplace.user, labRights.modify)}>
              {results.map(({ line, result }, at) => (
                <ResultEditor
                  key={`${at} of ${results.length}`}
                  form={form}
                  at={at}
                  isSettled={
                    lines[line]?.says === 'withdrawn' ||
                    (Boolean(result) && firstUnread >= 0 && line >= 0 && lines[line]?.fate !== 'unread')
                  }
                />
              ))}
              <AddButton variant="default" onClick={() => form.insertListItem('results', blank)}>
                Add a result
              </AddButton>
              {loose && (
                <Select
                  label="Which isolate is this about?"
                  description={describeGrowth(loose, medications)}
                  withAsterisk
                  data={[
                    ...results.flatMap(({ organism }, at) => (organism ? { value: String(at), label: organism } : [])),
                    ...isolates.map((lab) => ({
                      value: lab.id,
                      label: describeLab(lab, workplace.settings.dateFormat),
                    })),
                    { value: NONE, label: 'None of these' },
                  ]}
                  {...form.getInputProps('owner')}
                />
              )}
              {unrepeated.map((lab) => (
                <ChoiceField
                  key={lab.id}
                  label={`An earlier report of this order found ${lab.organism}`}
                  required
                  options={labelOptions({ stands: 'It stands', gone: 'It no longer does' })}
                  {...form.getInputProps(`stands.${lab.id}`)}
                />
              ))}
              {results.length > 0 && (
                <ListSelect label="Source" list="labSources" withAsterisk {...form.getInputProps('source')} />
              )}
            </ReadOnly>
          </Part>
        </SimpleGrid>
        <Stack gap="xs">
          {report.attachments.map(({ hash, name }) => (
            <AttachedDocument key={hash} hash={hash} name={name} />
          ))}
        </Stack>
      </SavingForm>
    </Section>
  );
}
