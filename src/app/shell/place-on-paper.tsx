import { useState, type ReactElement } from 'react';
import { matchPath, useLocation } from 'react-router-dom';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import { placeInWords } from '../../ui/filters/location-choice';
import { useOwnPlaceOfScreen } from '../../ui/filters/own-place';
import { useIsPrinting } from '../../ui/printing';
import { showInstant, useWorkplace } from '../../ui/workplace';
import { screens } from '../screens/features';

function Line(): ReactElement {
  const [workplace, { place }, own] = [useWorkplace(), useChosenPlace(), useOwnPlaceOfScreen()];
  const [now] = useState(Date.now);
  const { facility, unit } = placeInWords(own ?? place, workplace);
  const facts = [
    facility,
    (!own || own.unitId) && unit,
    `Printed ${showInstant(workplace, now, (own ?? place).facilityId)}`,
    workplace.settings.fictional && 'Fictional demo',
  ];
  return <div className="on-paper">{facts.filter(Boolean).join(' · ')}</div>;
}

/** The top bar is not printed, and paper must say whose figures it holds. Setup is about no one place. */
export function PlaceOnPaper(): ReactElement | null {
  const [isPrinting, { pathname }] = [useIsPrinting(), useLocation()];
  const screen = screens.find(({ path }) => matchPath(path, pathname));
  return isPrinting && screen?.right && screen.menu?.group !== 'Setup' ? <Line /> : null;
}
