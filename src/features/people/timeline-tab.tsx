import { Anchor, Text, Timeline } from '@mantine/core';
import { IconPoint } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../device/hooks/use-query';
import { personTimeline } from '../../domain/views/timeline';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { useFeatures } from '../../ui/screens/feature';
import { showDate, useWorkplace } from '../../ui/workplace';

export function TimelineTab({ personId, onLeave }: { personId: string; onLeave: () => void }): ReactElement {
  const [workplace, features] = [useWorkplace(), useFeatures()];
  return (
    <Loaded query={useQuery(personTimeline, { id: personId })} what="the timeline">
      {({ events }) =>
        events.length === 0 ? (
          <Empty title="Nothing has happened yet">
            Cases, immunizations and notes appear here as they are recorded.
          </Empty>
        ) : (
          <Timeline bulletSize={32} lineWidth={2} active={events.length}>
            {events.map(({ date, kind, title, detail, caseId }, at) => {
              const Bullet = features.flatMap(({ timelineIcons }) => timelineIcons?.[kind] ?? []).at(0) ?? IconPoint;
              const link = (
                <Anchor
                  component={Link}
                  to="/surveillance"
                  state={{ caseId }}
                  inherit
                  underline="always"
                  onClick={onLeave}
                >
                  {title}
                </Anchor>
              );
              return (
                <Timeline.Item key={at} mt={at && 'md'} bullet={<Bullet size={18} />} title={caseId ? link : title}>
                  <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                    {[showDate(workplace, date), detail].filter(Boolean).join(' · ')}
                  </Text>
                </Timeline.Item>
              );
            })}
          </Timeline>
        )
      }
    </Loaded>
  );
}
