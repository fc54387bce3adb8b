import { DatesProvider } from '@mantine/dates';
import { notifications } from '@mantine/notifications';
import { useObservable } from 'dexie-react-hooks';
import { useEffect, useMemo, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useQuery } from '../device/hooks/use-query';
import { useStored } from '../device/hooks/use-stored';
import { watchForIdle } from '../device/idle';
import { takeSaveCutShort } from '../device/saves-under-way';
import { lockThisTab, useSession, useSessionState } from '../device/session';
import { lastingQuery } from '../device/storage/lasting-query';
import type { User } from '../domain/core/user';
import { Places } from '../domain/places/places';
import { referenceQuery, type ReferenceData } from '../domain/reference/reference';
import { ChosenPlaceProvider } from '../ui/filters/chosen-place';
import { DraftsContext } from '../ui/forms/drafts';
import { Loaded } from '../ui/layout/query-states';
import { onDemand } from '../ui/screens/on-demand';
import { WorkplaceContext, zoneAt, type Workplace } from '../ui/workplace';
import { Opening } from './frame/opening';
import { Shell } from './shell/shell';

const FirstRunGate = onDemand(async () => (await import('./first-run/first-run-gate')).FirstRunGate, <Opening />);

/** Undefined until the organisation has been read. */
function useOwnWorkplace(user: User | undefined, reference: ReferenceData | undefined): Workplace | undefined {
  const { account } = useSession();
  // As text, so that a pull which changes nothing redraws nothing.
  const kept = useStored(
    async () => ((await account.database.watchState('feed'))?.keptFacilityIds ?? user?.facilityIds)?.join(),
    [account, user],
  );
  return useMemo(() => {
    if (!user || !reference || kept === undefined) return undefined;
    const keptFacilities = reference.facilities.filter(({ id }) => kept.split(',').includes(String(id)));
    return { ...reference, user, keptFacilities, places: new Places(reference) };
  }, [user, reference, kept]);
}

const LOCK_AFTER_MINUTES_UNTIL_KNOWN = 10;

function Unlocked(): ReactElement {
  const { account, drafts } = useSession();
  const user = useObservable(() => lastingQuery(() => account.database.watchState('user')), [account]);
  const reference = useQuery(referenceQuery, {});
  const workplace = useOwnWorkplace(user, reference.data);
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
    <WorkplaceContext value={workplace}>
      <DraftsContext value={drafts}>
        <DatesProvider settings={{ firstDayOfWeek: workplace?.settings.weekSystem === 'ISO' ? 1 : 0, weekendDays: [] }}>
          <ChosenPlaceProvider username={user.username}>
            <Shell user={user} settings={workplace?.settings} timeZone={zoneAt(workplace ?? { facilities: [] })}>
              <Loaded query={reference} what="your organisation">
                {() => workplace && <Outlet />}
              </Loaded>
            </Shell>
          </ChosenPlaceProvider>
        </DatesProvider>
      </DraftsContext>
    </WorkplaceContext>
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
