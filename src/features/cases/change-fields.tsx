import { Button, Group, Input, Stack, Text } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import type { Signs } from '../../domain/case-record/case';
import { siteCode, tickedIn } from '../../domain/cases/case-evidence';
import { ACTIVITIES, activityLabels, type Activity, type DailyLiving } from '../../domain/criteria/daily-living';
import { mentalFeatureLabels, mentionsMentalChange } from '../../domain/criteria/mental-status';
import type { Finding } from '../../domain/lists/findings';
import type { InfectionSite } from '../../domain/lists/pick-lists';
import { ChoiceField } from '../../ui/fields/choice-buttons';
import { labelOptions } from '../../ui/fields/options';
import { useWorkplace } from '../../ui/workplace';

const SCORES = ['independent', 'supervision', 'limited help', 'extensive help', 'fully dependent'];
const WHEN = { usual: 'Usual', now: 'Now' } as const;
type When = keyof typeof WHEN;

interface ScoresProps {
  value: DailyLiving | null | undefined;
  onChange: (scores: DailyLiving | null) => void;
}

function DailyLivingScores({ value, onChange }: ScoresProps): ReactElement {
  function toggle(activity: Activity, when: When, score: number): void {
    const before = value?.[activity] ?? { usual: null, now: null };
    const scores = { ...value, [activity]: { ...before, [when]: before[when] === score ? null : score } };
    const kept = Object.entries(scores).filter(([, { usual, now }]) => (usual ?? now) !== null);
    onChange(kept.length > 0 ? Object.fromEntries(kept) : null);
  }

  const scale = (activity: Activity, when: When): ReactElement => (
    <Group
      key={when}
      gap={6}
      wrap="nowrap"
      component="fieldset"
      className="bare"
      aria-label={`${activityLabels[activity]}, ${when}`}
    >
      <Text size="xs" c="dimmed" w={34} ta="right" hiddenFrom="sm">
        {WHEN[when]}
      </Text>
      <Button.Group>
        {SCORES.map((_, score) => {
          const pressed = value?.[activity]?.[when] === score;
          return (
            <Button
              key={score}
              w={44}
              px={0}
              variant={pressed ? 'filled' : 'default'}
              aria-pressed={pressed}
              onClick={() => toggle(activity, when, score)}
            >
              {score}
            </Button>
          );
        })}
      </Button.Group>
    </Group>
  );
  return (
    <Input.Wrapper
      label="Daily living"
      labelElement="div"
      description={`Score each activity that has changed: ${SCORES.map((words, score) => `${score} ${words}`).join(', ')}.`}
    >
      <Stack gap={6} mt={6}>
        <Group gap="sm" justify="flex-end" visibleFrom="sm" aria-hidden>
          {Object.values(WHEN).map((words) => (
            <Text key={words} size="sm" w={SCORES.length * 44} ta="center">
              {words}
            </Text>
          ))}
        </Group>
        {ACTIVITIES.map((activity) => (
          <Group key={activity} gap="sm" justify="flex-end">
            <Text size="sm" flex="1 1 80px">
              {activityLabels[activity]}
            </Text>
            {scale(activity, 'usual')}
            {scale(activity, 'now')}
          </Group>
        ))}
      </Stack>
    </Input.Wrapper>
  );
}

interface Props {
  site: InfectionSite;
  values: Signs;
  inputProps: (field: 'findings' | 'dailyLiving') => GetInputPropsReturnType;
}

/** The parts of a mental or functional change. Each set opens with its tick, and stays while it holds an answer. */
export function ChangeFields({ site, values, inputProps }: Props): ReactElement {
  const { dailyLiving } = values;
  const ticked = tickedIn(values, siteCode(site), useWorkplace().symptoms);
  return (
    <>
      {mentionsMentalChange(ticked) && (
        <ChoiceField<Finding>
          label="Mental status: tick all that are true"
          options={labelOptions(mentalFeatureLabels)}
          {...inputProps('findings')}
        />
      )}
      {(ticked.includes('functionalDecline') || dailyLiving) && (
        <DailyLivingScores value={dailyLiving} onChange={inputProps('dailyLiving').onChange} />
      )}
    </>
  );
}
