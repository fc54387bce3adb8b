import { Alert, Button, Progress, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerQuery } from '../../device/hooks/use-server';
import { catalogue } from '../../domain/catalogue';
import { can } from '../../domain/core/rights';
import { listImports } from '../../domain/imports/import-calls';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { ChooseFileButton } from '../../ui/files/choose-file-button';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { describeCounts, Findings } from './findings';
import { Columns, Questions, Values } from './mapping';
import { PastImports } from './past-imports';
import { RecordsLink } from './records-link';
import { RowQuestions } from './row-questions';
import { useImport, type Import } from './use-import';

function Start({ onChoose }: { onChoose: Import['choose'] }): ReactElement {
  const { user } = useWorkplace();
  const kinds = [...catalogue.imports.values()].filter(({ right }) => can(user, right));
  const [kind, setKind] = useState(kinds[0]);
  if (!kind)
    return (
      <Empty title="You may import no kind of spreadsheet">
        An administrator can give you the right to see staff, which a file that names people needs.
      </Empty>
    );
  return (
    <Section title="Import a spreadsheet">
      <ChoiceButtons
        label="What does it list?"
        options={kinds.map(({ name, label }) => ({ value: name, label }))}
        chosen={[kind.name]}
        onTap={(name) => setKind(catalogue.imports.get(name))}
      />
      <div>
        <ChooseFileButton
          what="Spreadsheet"
          accept=".csv,.tsv,.txt,.xlsx"
          variant="filled"
          onChoose={(file) => onChoose(kind, file)}
        >
          Choose a file
        </ChooseFileButton>
      </div>
      <Text c="dimmed">
        CSV or Excel, as it is. You see how it was read before anything is saved. Import people before their records.
      </Text>
    </Section>
  );
}

function Review({ state }: { state: Import }): ReactElement {
  const { kind, fileName = '', preview, working, saved, failure, options } = state;
  const { counts, refusals = [] } = preview ?? {};
  const toSave = counts ? counts.created + counts.updated : 0;
  const asking = preview && !saved && working?.label !== 'Importing' && { preview, options, onChange: state.change };
  return (
    <>
      <Section
        title={fileName}
        actions={
          <>
            {saved && toSave > 0 && kind && preview && <RecordsLink kind={kind} preview={preview} />}
            <Button
              variant={saved ? 'filled' : 'default'}
              disabled={working?.label === 'Uploading'}
              onClick={state.reset}
            >
              {saved ? 'Done' : working?.label === 'Importing' ? 'Let it run' : 'Cancel'}
            </Button>
            {!saved && (
              <Button disabled={Boolean(working) || !state.jobId || toSave === 0} onClick={state.save}>
                Import
              </Button>
            )}
          </>
        }
      >
        <Text role="status" fw={600}>
          {working
            ? `${working.label}...`
            : counts && `${saved ? 'Imported' : 'Nothing is saved yet'}: ${describeCounts(counts)}`}
        </Text>
        {working && <Progress aria-label={working.label} value={100 * working.done} animated />}
        {failure && (
          <Alert color="red">
            {failure}{' '}
            {preview && (
              <Button variant="default" ml="xs" onClick={() => state.change({})}>
                Check again
              </Button>
            )}
          </Alert>
        )}
        {/* It stays during the next check, so that the other questions do not move under the thumb. */}
        {refusals.length > 0 && (
          <Alert color="yellow">
            <Stack gap="xs">
              {refusals.map(({ message }) => (
                <div key={message}>{message}</div>
              ))}
            </Stack>
          </Alert>
        )}
        {asking && <Questions {...asking} />}
      </Section>
      {asking && <RowQuestions {...asking} />}
      {asking && asking.preview.headers.length > 0 && <Columns {...asking} />}
      {asking && <Values {...asking} />}
      {preview && <Findings preview={preview} jobId={state.jobId} isAsking={Boolean(asking)} />}
    </>
  );
}

export function ImportPage(): ReactElement {
  const past = useServerQuery(listImports, {});
  const state = useImport(past.retry);
  return (
    <Page title="Import">
      <NeedsServer />
      {state.fileName === undefined ? (
        <>
          <Start onChoose={state.choose} />
          <PastImports query={past} />
        </>
      ) : (
        <Review state={state} />
      )}
    </Page>
  );
}
