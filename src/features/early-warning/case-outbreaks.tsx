import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { covers, outbreakTitle } from '../../domain/outbreaks/outbreak';
import { linkCase } from '../../domain/outbreaks/outbreak-commands';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { DAYS_BEFORE_DECLARED } from '../../domain/outbreaks/signals';
import { addDays } from '../../domain/time/calendar';
import { Offer } from '../../ui/layout/offer';
import { saveAndTell } from '../../ui/notify';
import { showDate, useWorkplace } from '../../ui/workplace';
import { useKeptFacilityIds } from '../person-controls';

/** Staff work on more than one unit, so any outbreak of their facility may be theirs. */
function mayBelongTo(outbreak: OutbreakRow, infection: CaseRow): boolean {
  const { siteId, onsetDate, personType, facilityId } = infection;
  return (
    outbreak.siteId === siteId &&
    (personType === 'Staff' ? outbreak.facilityId === facilityId : covers(outbreak, infection)) &&
    onsetDate >= addDays(outbreak.declaredDate, -DAYS_BEFORE_DECLARED) &&
    onsetDate <= (outbreak.resolvedDate ?? onsetDate)
  );
}

interface Props {
  infection: CaseRow;
  readOnly: boolean;
  onLeave: () => void;
}

/** The outbreaks that a case is in; or, with none, those that it could be in. */
export function CaseOutbreaks({ infection, readOnly, onLeave }: Props): ReactElement | null {
  const [workplace, link] = [useWorkplace(), useCommand(linkCase)];
  const outbreaks = useQuery(allOutbreaks, {
    facilityIds: useKeptFacilityIds(),
    infectionSites: [infection.siteId],
  }).data;
  const isLinked = infection.outbreakIds.length > 0;
  const shown = (outbreaks ?? []).filter((each) =>
    isLinked ? infection.outbreakIds.includes(each.id) : !readOnly && mayBelongTo(each, infection),
  );
  if (shown.length === 0) return null;
  return (
    <Stack gap="xs" mt="xs">
      {shown.map((outbreak) =>
        isLinked ? (
          <Text key={outbreak.id} size="sm">
            Linked to the{' '}
            <Anchor component={Link} to={`/om/${outbreak.id}`} inherit underline="always" onClick={onLeave}>
              {outbreakTitle(outbreak)}
            </Anchor>
            , declared on {showDate(workplace, outbreak.declaredDate)}
          </Text>
        ) : (
          <Offer
            key={outbreak.id}
            label="Link to outbreak"
            onTake={() => saveAndTell(link({ id: outbreak.id, caseId: infection.id }), 'Linked to the outbreak')}
          >
            This case is not in the {outbreakTitle(outbreak)}, declared on {showDate(workplace, outbreak.declaredDate)}.
          </Offer>
        ),
      )}
    </Stack>
  );
}
