import { Paper, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { QueryState } from '../../domain/core/query';
import { counted } from '../../domain/reports/chart';
import { Facts } from '../../ui/layout/facts';
import { Offer } from '../../ui/layout/offer';
import { Loaded } from '../../ui/layout/query-states';

type Fact = [label: string, value: ReactNode];
type Counts = { what: string; count: number }[];

const inWords = (counts: Counts): string => counts.map(({ what, count }) => counted(count, what)).join(', ');

export const effectFacts = ({ moved, joined }: { moved: Counts; joined: Counts }): Fact[] => [
  ['Brought over', inWords(moved)],
  ['On both, kept once', inWords(joined)],
];

interface Props<Result> {
  query: QueryState<{ refusal: string | null; result: Result | null }>;
  facts: (result: Result) => Fact[];
}

/** What a merge will give, or why it cannot be done. */
export function MergePreview<Result>({ query, facts }: Props<Result>): ReactElement {
  return (
    <Loaded query={query.loading ? { ...query, data: undefined } : query} what="the result">
      {({ refusal, result }) =>
        result ? (
          <Paper withBorder p="sm" component="section" aria-label="After the merge">
            <Text fw={600} mb="xs">
              After the merge
            </Text>
            <Facts size="sm" facts={facts(result)} />
          </Paper>
        ) : (
          <Offer urgent>{refusal}.</Offer>
        )
      }
    </Loaded>
  );
}
