import { DatesProvider } from '@mantine/dates';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo, type ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { useQuery } from '../device/hooks/use-query';
import { useSession, useSessionState } from '../device/session';
import type { User } from '../domain/core/permissions';
import { Places } from '../domain/organization/places';
import { referenceQuery, type Reference } from '../domain/organization/reference';
import { Loaded } from '../ui/query-states';
import { WorkplaceContext } from '../ui/workplace';
import { Shell } from './shell/shell';
import { SignInPage } from './sign-in-page';

function Workplace({ user, reference }: { user: User; reference: Reference }): ReactElement {
  const workplace = useMemo(() => ({ ...reference, user, places: new Places(reference) }), [user, reference]);
  return (
    <WorkplaceContext value={workplace}>
      <DatesProvider settings={{ firstDayOfWeek: reference.settings.weekSystem === 'ISO' ? 1 : 0, weekendDays: [] }}>
        <Outlet />
      </DatesProvider>
    </WorkplaceContext>
  );
}

function Unlocked(): ReactElement | null {
  const { account } = useSession();
  const user = useLiveQuery(() => account.database.watchState('user'), [account]);
  const reference = useQuery(referenceQuery, {});
  if (!user) return null;
  return (
    <Shell user={user} settings={reference.data?.settings}>
      <Loaded query={reference} what="your organisation">
        {(data) => <Workplace user={user} reference={data} />}
      </Loaded>
    </Shell>
  );
}

/** Asks for sign-in in place, so that the address which was opened is still there afterwards. */
export function SignedIn(): ReactElement | null {
  const session = useSessionState((state) => state.session);
  if (session === undefined) return null;
  return session ? <Unlocked key={session.account.username} /> : <SignInPage />;
}
