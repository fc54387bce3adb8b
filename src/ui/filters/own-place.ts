import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { LocationChoice } from './location-choice';

const useOwn = create<{ place?: LocationChoice }>(() => ({}));

/** For a screen that is about one place, whatever was chosen. The top bar names that place while the screen is open. */
export function useOwnPlace(facilityId: number | undefined, unitId?: number): void {
  useLayoutEffect(() => {
    if (facilityId === undefined) return undefined;
    useOwn.setState({ place: { facilityId, unitId } });
    return () => useOwn.setState({ place: undefined });
  }, [facilityId, unitId]);
}

export const useOwnPlaceOfScreen = (): LocationChoice | undefined => useOwn(({ place }) => place);
