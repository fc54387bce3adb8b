import type { ReactElement } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placeInWords } from '../../ui/filters/location-choice';
import { useOwnPlaceOfScreen } from '../../ui/filters/own-place';
import { useIsPrinting } from '../../ui/printing';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { screens } from '../screens/features';

/** The top bar is not printed, and paper must say whose figures it holds. Setup is about no one place. */
export function PlaceOnPaper(): ReactElement | null {
  const [{ place }, own, { pathname }] = [useChosenPlace(), useOwnPlaceOfScreen(), useLocation()];
  const [workplace, isPrinting] = [useWorkplace(), useIsPrinting()];
  const { facility, unit } = placeInWords(own ?? place, workplace);
  const screen = screens.find(({ path }) => matchPath(path, pathname));
  if (!isPrinting || !screen?.right || screen.menu?.group === 'Setup') return null;
  const printed = showInstant(workplace, Date.now(), (own ?? place).facilityId);
  return (
    <div className="on-paper">
      {own && !own.unitId ? facility : `${facility} · ${unit}`} · Printed {printed}
      {workplace.settings.fictional && ' · Fictional demo'}
    </div>
  );
}
