import type { ReactNode } from 'react';
import { useIsPrinting } from '../printing';
import { showInstant, useWorkplace } from '../workplace';

/** A page may have been open for hours, so the clock is read again as it is printed. */
export function PrintedAt({ facilityId }: { facilityId?: number }): ReactNode {
  const workplace = useWorkplace();
  return useIsPrinting() && `Printed ${showInstant(workplace, Date.now(), facilityId)}`;
}
