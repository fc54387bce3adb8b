import { Alert, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useHasModel } from '../../device/hooks/use-language-model';
import { useServerAction } from '../../device/hooks/use-server';
import { interpretWithModel, sendMessage } from '../../domain/assistant/chart-commands';
import { asksToUndo } from '../../domain/assistant/chat/undo';
import { LONGEST_WAIT_SECONDS } from '../../domain/assistant/language-model';
import { LONGEST_MESSAGE, type SavedChart } from '../../domain/assistant/saved-chart';
import { TextField } from '../../ui/fields/text-fields';
import { useDraftState } from '../../ui/forms/use-draft-state';
import { Section } from '../../ui/layout/page';
import { whyNotSaved } from '../../ui/notify';
import { CHART_FAILED } from './chart-form';
import { Suggestions } from './suggestions';

function Bubble({ sender, message, byModel }: SavedChart['messages'][number]): ReactElement {
  const own = sender === 'user';
  return (
    <Paper
      px="sm"
      py={6}
      maw="88%"
      ml={own ? 'auto' : 0}
      mr={own ? 0 : 'auto'}
      bg={`var(--mantine-color-${own ? 'brand' : 'gray'}-light)`}
    >
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {message}
      </Text>
      {byModel && <Text size="xs">A language model read this request. The numbers are Wardlight's own.</Text>}
    </Paper>
  );
}

export function Chat({ chart, onNew }: { chart: SavedChart; onNew: () => void }): ReactElement {
  const { id: chartId, description, messages } = chart;
  const [send, hasModel] = [useCommand(sendMessage), useHasModel()];
  const interpret = useServerAction(interpretWithModel, 1000 * (LONGEST_WAIT_SECONDS + 10));
  const draft = useDraftState(`chat ${chartId}`, { typed: '' });
  const [state, setState] = useState<{ waiting?: true; failure?: string }>({});
  const log = useRef<HTMLDivElement>(null);
  // In braces, because newer browsers return a promise, which React would take for the clean-up.
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [messages, state]);

  async function ask(message: string, withModel = false): Promise<void> {
    if (!message.trim() || state.waiting) return;
    setState({ waiting: true });
    try {
      const fromModel =
        withModel && !asksToUndo(message) ? (await interpret({ description, message })).description : undefined;
      await send({ chartId, messages: [message], fromModel });
      if (draft.latest().typed === message) draft.change({ typed: '' });
      setState({});
    } catch (error) {
      setState({ failure: whyNotSaved(error) });
    }
  }

  return (
    <Section title="Reporting Assistant">
      <Stack ref={log} role="log" aria-label="Chat" tabIndex={0} gap={6} mah={260} style={{ overflowY: 'auto' }}>
        {messages.map((message, at) => (
          <Bubble key={at} {...message} />
        ))}
        {state.waiting && <Bubble sender="assistant" message="Please wait while we generate your chart" />}
      </Stack>
      {state.failure !== undefined && (
        <Alert color="red" title={CHART_FAILED}>
          {state.failure}
          <Group gap="xs" mt="xs">
            <Button variant="default" onClick={() => setState({})}>
              Ok
            </Button>
            {hasModel && (
              <Button variant="default" onClick={() => void ask(draft.latest().typed)}>
                Try without the model
              </Button>
            )}
          </Group>
        </Alert>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void ask(draft.latest().typed, hasModel);
        }}
      >
        <Group gap="xs" wrap="nowrap" align="flex-start">
          <TextField
            flex={1}
            aria-label="Message"
            maxLength={LONGEST_MESSAGE}
            placeholder="Such as: UTIs by unit last quarter"
            description={hasModel && 'What you type goes to a language model, so leave out names.'}
            inputWrapperOrder={['input', 'description']}
            value={draft.values.typed}
            onChange={(event) => draft.change({ typed: event.currentTarget.value })}
          />
          <Button type="submit" loading={state.waiting}>
            Send
          </Button>
        </Group>
      </form>
      <Suggestions
        description={description}
        canUndo={Boolean(chart.earlier?.length)}
        onAsk={(message) => void ask(message)}
        onNew={onNew}
      />
    </Section>
  );
}
