import { useState, type ReactNode } from 'react';
import { useIsPrinting } from '../printing';
import { showInstant, useWorkplace } from '../workplace';

function Now({ facilityId }: { facilityId?: number }): ReactNode {
  const [now] = useState(Date.now);
  return `Printed ${showInstant(useWorkplace(), now, facilityId)}`;
}

/** A page may have been open for hours, so the clock is read as it is printed. */
export function PrintedAt({ facilityId }: { facilityId?: number }): ReactNode {
  return useIsPrinting() && <Now facilityId={facilityId} />;
}
