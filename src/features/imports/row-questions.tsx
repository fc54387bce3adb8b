import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { ANSWERS, type Answer, type Topic } from '../../domain/imports/corrections/answers';
import type { RowQuestion } from '../../domain/imports/import-calls';
import type { ImportOptions } from '../../domain/spreadsheets/options';
import { showCount } from '../../domain/text/count';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { Section } from '../../ui/layout/page';
import { inPlainWords, labelOf } from './plain-words';
import type { Asking } from './use-import';

const SHOWN_AT_ONCE = 10;

const labels: Record<Answer, string> = {
  keepHere: 'Keep what is here',
  takeFile: "Take the file's",
  sameRecord: 'Correct that record',
  newRecord: 'Add as another',
};

const titles: Record<Topic, string> = {
  similar: 'A correction, or another record?',
  edited: 'Entered or changed here',
};

const linesOf = (given: ImportOptions[Answer]): number[] => (Array.isArray(given) ? given : []);

/** The options say it before the next check does, so a tap shows at once. */
function answerTo({ topic, line }: RowQuestion, options: ImportOptions): Answer | null {
  const answers = ANSWERS[topic];
  return (
    answers.find((answer) => linesOf(options[answer]).includes(line)) ??
    answers.find((answer) => options[answer] === 'all') ??
    null
  );
}

/** The answer for all stays, unless it is the one that gains this line. */
function answering({ topic, line }: RowQuestion, chosen: Answer, options: ImportOptions): ImportOptions {
  return Object.fromEntries(
    ANSWERS[topic].map((answer) => {
      const others = linesOf(options[answer]).filter((each) => each !== line);
      return [answer, options[answer] === 'all' ? 'all' : answer === chosen ? [...others, line] : others];
    }),
  );
}

function Question({ question, options, onChange }: Omit<Asking, 'preview'> & { question: RowQuestion }): ReactElement {
  const { line, subject, topic, by, fields } = question;
  return (
    <Paper withBorder p="sm">
      <Text fw={600}>{[`Line ${line}`, subject].filter(Boolean).join(': ')}</Text>
      {fields.map(({ field, before, after }) => (
        <Text key={`${field} ${before}`} size="sm" style={{ overflowWrap: 'anywhere' }}>
          {labelOf(field)}: <b>{inPlainWords(field, before) || '(blank)'}</b> here,{' '}
          <b>{inPlainWords(field, after) || '(blank)'}</b> in the file
        </Text>
      ))}
      <ChoiceButtons<Answer>
        label={topic === 'edited' ? `Last changed here by ${by}` : 'A record like this one is here already'}
        options={ANSWERS[topic].map((value) => ({ value, label: labels[value] }))}
        chosen={[answerTo(question, options)]}
        onTap={(answer) => onChange(answering(question, answer, options))}
      />
    </Paper>
  );
}

function OfTopic({ topic, preview, options, onChange }: Asking & { topic: Topic }): ReactElement | null {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const questions = (preview.questions ?? []).filter((question) => question.topic === topic);
  if (questions.length === 0) return null;
  const forAll = (chosen: Answer): void =>
    onChange(Object.fromEntries(ANSWERS[topic].map((answer) => [answer, answer === chosen ? 'all' : undefined])));
  return (
    <Section title={titles[topic]} note={showCount(questions.length)}>
      <Stack gap="xs">
        {questions.length > 1 && (
          <ChoiceButtons<Answer>
            label="For all of these"
            options={ANSWERS[topic].map((value) => ({ value, label: labels[value] }))}
            chosen={ANSWERS[topic].filter((answer) => questions.every((each) => answerTo(each, options) === answer))}
            onTap={forAll}
          />
        )}
        {questions.slice(0, shown).map((question) => (
          <Question key={question.line} question={question} options={options} onChange={onChange} />
        ))}
        {shown < questions.length && (
          <Group>
            <Button variant="default" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
              Show more
            </Button>
          </Group>
        )}
      </Stack>
    </Section>
  );
}

/** Answered questions stay, so that nothing moves under the finger and an answer can be changed. */
export function RowQuestions(props: Asking): ReactElement {
  return (
    <>
      <OfTopic topic="similar" {...props} />
      <OfTopic topic="edited" {...props} />
    </>
  );
}
