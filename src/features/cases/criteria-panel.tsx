import { Alert, List, Text } from '@mantine/core';
import { IconCircleCheck, IconCircleDashed } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { evidenceOf, type CaseSigns } from '../../domain/cases/case-evidence';
import { evaluate } from '../../domain/criteria/evaluate';
import { mcGeer } from '../../domain/criteria/mcgeer';
import { measurementsSchema } from '../../domain/criteria/measurements';
import type { LabFields } from '../../domain/labs/lab';
import type { PersonFields } from '../../domain/people/person';
import { useWorkplace } from '../../ui/workplace';
import { useEvidenceLists } from '../lists';
import { CriteriaQuestions } from './criteria-questions';

interface Props {
  signs: CaseSigns;
  person: PersonFields | null;
  labs?: readonly LabFields[];
}

/** Half-typed and impossible readings count as not taken. */
function readable(signs: CaseSigns): CaseSigns {
  const unread = Object.entries(measurementsSchema.shape).filter(
    ([name, schema]) => !schema.safeParse(Reflect.get(signs, name)).success,
  );
  return { ...signs, ...Object.fromEntries(unread.map(([name]) => [name, null])) };
}

/** Says whether what is on the screen now meets a definition, and if not, what it lacks. */
export function CriteriaPanel({ signs, person, labs = [] }: Props): ReactElement | null {
  const workplace = useWorkplace();
  const lists = useEvidenceLists();
  if (!workplace.settings.rulesEngineEnabled || !lists) return null;
  const verdict = evaluate(mcGeer, evidenceOf(readable(signs), person, labs, lists));
  const met = Boolean(verdict?.ruleIds.length);
  return (
    <Alert
      role="status"
      aria-label="Criteria"
      py="xs"
      color={verdict ? (met ? 'green' : 'yellow') : 'gray'}
      icon={met ? <IconCircleCheck /> : <IconCircleDashed />}
    >
      <Text fw={600} size="sm">
        {verdict
          ? `Criteria ${met ? 'met' : 'not met'}: ${verdict.reason}`
          : 'Not evaluated: there is no definition for this site or type'}
      </Text>
      {verdict && (
        <>
          <Text size="sm">{[...verdict.remarks, verdict.note].join(' ')}</Text>
          <CriteriaQuestions questions={verdict.questions} labs={labs} />
          <details>
            <summary>{mcGeer.version}. It supports surveillance and does not diagnose.</summary>
            <List size="sm">
              {verdict.definitions.map(({ name, needs }) => (
                <List.Item key={name}>
                  <b>{name}</b>: {needs ? `needs ${needs}` : 'met'}
                </List.Item>
              ))}
            </List>
          </details>
        </>
      )}
    </Alert>
  );
}
