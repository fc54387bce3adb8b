import { DatesProvider } from '@mantine/dates';
import { notifications } from '@mantine/notifications';
import { useObservable } from 'dexie-react-hooks';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useQuery } from '../device/hooks/use-query';
import { useStored } from '../device/hooks/use-stored';
import { watchForIdle } from '../device/idle';
import { takeSaveCutShort } from '../device/saves-under-way';
import { lockThisTab, useSession, useSessionState } from '../device/session';
import { lastingQuery } from '../device/storage/lasting-query';
import { can } from '../domain/core/rights';
import type { User } from '../domain/core/user';
import { personRights } from '../domain/people/rights';
import { Places } from '../domain/places/places';
import { referenceQuery, type ReferenceData } from '../domain/reference/reference';
import { DraftsContext } from '../ui/forms/drafts';
import { Loaded } from '../ui/layout/query-states';
import { onDemand } from '../ui/screens/on-demand';
import { WorkplaceContext, zoneAt } from '../ui/workplace';
import { Opening } from './frame/opening';
import { Search } from './shell/search';
import { Shell } from './shell/shell';

const FirstRunGate = onDemand(async () => (await import('./first-run/first-run-gate')).FirstRunGate, <Opening />);

interface Props {
  user: User;
  reference: ReferenceData;
  searchSlot: Element | null;
}

function Workplace({ user, reference, searchSlot }: Props): ReactElement | null {
  const { account, drafts } = useSession();
  // As text, so that a pull which changes nothing redraws nothing.
  const kept = useStored(
    async () => ((await account.database.watchState('feed'))?.keptFacilityIds ?? user.facilityIds).join(),
    [account, user],
  );
  const workplace = useMemo(() => {
    const keptFacilities = reference.facilities.filter(({ id }) => kept?.split(',').includes(String(id)));
    return { ...reference, user, keptFacilities, places: new Places(reference) };
  }, [user, reference, kept]);
  if (kept === undefined) return null;
  return (
    <WorkplaceContext value={workplace}>
      <DraftsContext value={drafts}>
        <DatesProvider settings={{ firstDayOfWeek: reference.settings.weekSystem === 'ISO' ? 1 : 0, weekendDays: [] }}>
          <Outlet />
          {searchSlot && can(user, personRights.read) && <Search slot={searchSlot} />}
        </DatesProvider>
      </DraftsContext>
    </WorkplaceContext>
  );
}

const LOCK_AFTER_MINUTES_UNTIL_KNOWN = 10;

function Unlocked(): ReactElement {
  const { account } = useSession();
  const user = useObservable(() => lastingQuery(() => account.database.watchState('user')), [account]);
  const reference = useQuery(referenceQuery, {});
  const [searchSlot, setSearchSlot] = useState<Element | null>(null);
  const minutes = reference.data?.settings.idleLockMinutes ?? LOCK_AFTER_MINUTES_UNTIL_KNOWN;
  useEffect(
    () => watchForIdle(minutes, () => lockThisTab('Locked after a while without use. Nothing you entered is lost.')),
    [minutes],
  );
  // A notice may name a resident.
  useEffect(() => () => notifications.clean(), []);
  useEffect(() => {
    if (!takeSaveCutShort(account.username)) return;
    notifications.show({
      title: 'Your last entry may not be saved',
      message: 'Wardlight was closed while saving it. Look for it, and enter it again if it is missing.',
      color: 'red',
      autoClose: false,
    });
  }, [account]);
  if (!user) return <Opening />;
  return (
    <Shell
      user={user}
      settings={reference.data?.settings}
      timeZone={zoneAt(reference.data ?? { facilities: [] })}
      onSearchSlot={setSearchSlot}
    >
      <Loaded query={reference} what="your organisation">
        {(data) => <Workplace user={user} reference={data} searchSlot={searchSlot} />}
      </Loaded>
    </Shell>
  );
}

/** Asks for sign-in in place, so that a link, or the screen of the user who locked, is still there afterwards. */
export function SignedIn(): ReactElement | null {
  const session = useSessionState((state) => state.session);
  const lastUsername = useSessionState((state) => state.lastUsername);
  const atStart = useLocation().pathname === '/';
  const username = session?.account.username;
  const handedOver = username !== undefined && lastUsername !== undefined && username !== lastUsername;
  useEffect(() => {
    if (handedOver && atStart) useSessionState.setState({ lastUsername: username });
  }, [handedOver, atStart, username]);

  if (session === undefined) return <Opening />;
  if (session === null) return <FirstRunGate />;
  if (handedOver) return atStart ? null : <Navigate to="/" replace />;
  return <Unlocked key={username} />;
}
