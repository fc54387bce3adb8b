import { PasswordInput, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import {
  getModel,
  LONGEST_WAIT_SECONDS,
  removeModel,
  saveModel,
  type ModelFields,
} from '../../domain/assistant/language-model';
import { NumberField } from '../../ui/fields/number-field';
import { FieldGrid, TextField } from '../../ui/fields/text-fields';
import { FormDialog } from '../../ui/forms/form-dialog';
import { Page } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { ServiceSection } from '../../ui/layout/service-section';
import { saveAndTell } from '../../ui/notify';
import { NeedsServer } from '../notices';

function ModelDialog({ model, onClose }: { model: ModelFields | null; onClose: () => void }): ReactElement {
  const save = useServerAction(saveModel, 1000 * (LONGEST_WAIT_SECONDS + 10));
  return (
    <FormDialog
      title="Language model"
      saveLabel="Test and save"
      initialValues={{ address: '', model: '', timeoutSeconds: 120, ...model, key: '' }}
      dialog={{ close: onClose }}
      onSave={(values) => save(values).then(() => 'The model answered, and is saved')}
    >
      {(form) => (
        <>
          <TextField
            label="Address"
            withAsterisk
            description="For Ollama on the server itself: http://127.0.0.1:11434/v1"
            {...form.getInputProps('address')}
          />
          <FieldGrid>
            <TextField label="Model" withAsterisk {...form.getInputProps('model')} />
            <NumberField label="Seconds to wait for each answer" {...form.getInputProps('timeoutSeconds')} />
          </FieldGrid>
          <PasswordInput
            label="Key"
            autoComplete="new-password"
            description="If it needs one. Blank keeps the key of the same address"
            {...form.getInputProps('key')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function LanguageModelPage(): ReactElement {
  const [query, remove] = [useServerQuery(getModel, {}), useServerAction(removeModel)];
  const [editing, dialog] = useDisclosure();
  return (
    <Page title="Language Model">
      <NeedsServer />
      <Loaded query={query} what="the language model">
        {({ model }) => (
          <ServiceSection
            title="Model"
            facts={
              model && [
                ['Address', model.address],
                ['Model', model.model],
              ]
            }
            onEdit={dialog.open}
            onTurnOff={() => saveAndTell(remove({}), 'The model is off, and its key forgotten')}
          >
            <Text c="dimmed">
              Action plans and Infection AI work without one. With an OpenAI-compatible model, the server sends it what
              is typed in the chat with the names in your pick lists; and, when someone taps Generate, the plan's
              deficiencies as they are worded, with the home's totals. It never sends a resident's record.
            </Text>
          </ServiceSection>
        )}
      </Loaded>
      {editing && <ModelDialog model={query.data?.model ?? null} onClose={dialog.close} />}
    </Page>
  );
}
