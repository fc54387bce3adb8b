import { createContext, use, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { WorkplaceContext } from '../workplace';
import { filtersIn, parseFilters, searchWith } from './address-filters';
import { isOnOffer, locationChoice, nearestOnOffer, withFacility, type LocationChoice } from './location-choice';

interface ChosenPlace {
  place: LocationChoice;
  /** What `place` would be but for the address, which may name one that is archived or is not this user's. */
  usual: LocationChoice;
  choose: (place: LocationChoice) => void;
}

const ChosenPlaceContext = createContext<ChosenPlace | undefined>(undefined);

/** Where the user is working: one choice, which the top bar shows and every screen follows. */
export function useChosenPlace(): ChosenPlace {
  const chosen = use(ChosenPlaceContext);
  if (!chosen) throw new Error('Nobody is signed in');
  return chosen;
}

const keyOf = (username: string): string => `wardlight-place:${username}`;
const read = (text: string | null | undefined): LocationChoice | undefined =>
  text ? locationChoice.parse(parseFilters(text)) : undefined;

function keep(username: string, text: string): void {
  try {
    localStorage.setItem(keyOf(username), text);
  } catch {
    // With storage full, the choice still holds until the next reload.
  }
}

/** A tab's history outlives a lock, so each entry that names a place notes who opened it. */
const openedBy = (): unknown => Reflect.get(Object(history.state), 'openedBy');

/** A place in the address is a choice too, so a link or a bookmark opens as it was made. */
export function ChosenPlaceProvider({ username, children }: { username: string; children: ReactNode }): ReactElement {
  const [workplace, { search, key }, navigate] = [use(WorkplaceContext), useLocation(), useNavigate()];
  // Both as text, so that the same choice is the same value.
  const [kept, setKept] = useState(() => localStorage.getItem(keyOf(username)));
  const inAddress: string | undefined = JSON.stringify(filtersIn(search).location);
  const isAnothers = inAddress !== undefined && (openedBy() ?? username) !== username;
  const linked = isAnothers ? undefined : inAddress;
  const isWorthKeeping = linked !== undefined && workplace !== undefined && isOnOffer(read(linked) ?? {}, workplace);
  if (isWorthKeeping && linked !== kept) setKept(linked);

  useEffect(() => {
    if (kept !== null) keep(username, kept);
  }, [username, kept]);

  useEffect(() => {
    if (linked !== undefined) history.replaceState({ ...history.state, openedBy: username }, '');
    if (isAnothers)
      void navigate({ search: searchWith({ ...filtersIn(search), location: undefined }) }, { replace: true });
  }, [key, search, linked, isAnothers, username, navigate]);

  const chosen = useMemo(() => {
    if (!workplace) return undefined;
    const usual = nearestOnOffer(read(kept), workplace);
    const fromLink = read(linked);
    function choose(place: LocationChoice): void {
      const filters = filtersIn(location.search);
      // An archived place is not kept, so it lasts only as long as the address that names it.
      if ('location' in filters || (workplace && !isOnOffer(place, workplace)))
        void navigate({ search: searchWith({ ...filters, location: place }) }, { replace: true });
      else setKept(JSON.stringify(place));
    }
    return { place: fromLink ? withFacility(fromLink, workplace) : usual, usual, choose };
  }, [workplace, kept, setKept, linked, navigate]);

  return <ChosenPlaceContext value={chosen}>{children}</ChosenPlaceContext>;
}
