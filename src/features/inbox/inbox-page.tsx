import { Button, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { LISTED_FOR_DAYS } from '../../domain/acknowledgements/list-acknowledgements';
import { alertOrganismRights } from '../../domain/acknowledgements/rights';
import { pageOf } from '../../domain/core/paging';
import { can } from '../../domain/core/rights';
import { labRights } from '../../domain/labs/rights';
import { counted } from '../../domain/reports/chart';
import { showCount } from '../../domain/text/count';
import { listInbox, type InboxRow } from '../../domain/views/inbox';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placesIn } from '../../ui/filters/location-choice';
import { useDialog } from '../../ui/forms/drafts';
import { Fold } from '../../ui/layout/fold';
import { Offer } from '../../ui/layout/offer';
import { Page } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { ListEnd, useScrolling } from '../../ui/tables/paged-table';
import { useWorkplace } from '../../ui/workplace';
import { PersonDialog } from '../people';
import { useKeptFacilityIds } from '../person-controls';
import { AcknowledgedList } from './acknowledged-list';
import { AlertOrganismsDialog } from './alert-organisms-dialog';
import { ItemCards } from './item-cards';

/** So that choosing a unit hides nothing, least of all from someone whom an alert has brought here. */
function WaitingElsewhere({ here }: { here: readonly InboxRow[] }): ReactNode {
  const { place, choose } = useChosenPlace();
  const everywhere = useQuery(listInbox, { facilityIds: useKeptFacilityIds() }, { shown: false, background: true });
  const shown = new Set(here.map(({ key }) => key));
  const { unitIds, facilityIds } = placesIn(place, useWorkplace());
  // Its answer comes later than the page's, and may still hold what has just been settled here.
  const isHere = ({ key, facilityId, person }: InboxRow): boolean =>
    shown.has(key) ||
    (facilityIds.includes(facilityId ?? 0) && (unitIds.length === 0 || unitIds.includes(person?.unitId ?? 0)));
  const others = everywhere.data?.filter((item) => !isHere(item)) ?? [];
  const urgent = others.filter((item) => item.urgent).length;
  if (others.length === 0) return null;
  return (
    <Offer urgent={urgent > 0} label="Show all" onTake={() => choose({})}>
      {counted(others.length, 'more item waits', 'more items wait')} elsewhere
      {urgent > 0 && `, ${showCount(urgent)} urgent`}.
    </Offer>
  );
}

export function InboxPage(): ReactElement {
  const workplace = useWorkplace();
  const place = placesIn(useChosenPlace().place, workplace);
  const [inbox, paging] = [useQuery(listInbox, place), useScrolling(place)];
  const [person, organisms] = [useDialog<string>('inbox-person'), useDialog<number>('alert-organisms')];
  const [showsAcknowledged, { toggle }] = useDisclosure();
  const [readsLabs, [facilityId]] = [can(workplace.user, labRights.read), place.facilityIds];
  return (
    <Page
      title="Inbox"
      note={inbox.data?.length ? `${showCount(inbox.data.length)} waiting` : undefined}
      actions={
        can(workplace.user, alertOrganismRights.manage) &&
        facilityId && (
          <Button variant="default" onClick={() => organisms.open(facilityId)}>
            Alert organisms
          </Button>
        )
      }
    >
      <Loaded query={inbox} what="the inbox">
        {(items) => {
          const page = pageOf(items, paging.asked, (item) => item);
          return (
            <Stack gap="sm">
              <ItemCards name="inbox" items={page.content} onOpenPerson={person.open} />
              <ListEnd page={page} paging={paging} />
              {items.length === 0 && (
                <Empty title="Nothing is waiting">
                  New positive results, outbreak signals and lab reports that need reading arrive here.
                </Empty>
              )}
              <WaitingElsewhere here={items} />
            </Stack>
          );
        }}
      </Loaded>
      {readsLabs && (
        <Fold
          title="Acknowledged"
          note={`In the last ${LISTED_FOR_DAYS} days`}
          open={showsAcknowledged}
          onToggle={toggle}
        >
          <AcknowledgedList place={place} onOpenPerson={person.open} />
        </Fold>
      )}
      {person.subject && <PersonDialog personId={person.subject} dialog={person} />}
      {organisms.subject && <AlertOrganismsDialog facilityId={organisms.subject} dialog={organisms} />}
    </Page>
  );
}
