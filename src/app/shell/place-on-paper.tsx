import { useLayoutEffect, useState, type ReactElement } from 'react';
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
  const line = facts.filter(Boolean).join(' · ');
  // For the foot of every page, which only a style sheet can reach.
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--printed-for', JSON.stringify(line));
    return () => void style.removeProperty('--printed-for');
  }, [line]);
  return <div className="on-paper">{line}</div>;
}

/** The top bar is not printed, and paper must say whose figures it holds. Setup is about no one place. */
export function PlaceOnPaper(): ReactElement | null {
  const [isPrinting, { pathname }] = [useIsPrinting(), useLocation()];
  const screen = screens.find(({ path }) => matchPath(path, pathname));
  return isPrinting && screen?.right && screen.menu?.group !== 'Setup' ? <Line /> : null;
}
