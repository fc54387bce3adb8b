import { Button, Paper, SimpleGrid } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconAdjustmentsHorizontal } from '@tabler/icons-react';
import { z } from 'zod';
import type { ReactElement, ReactNode } from 'react';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';

/** For a page whose only filter is the place. The top bar shows it, so this adds just the spec's wider levels. */
export function useLocationPanel(): { place: ReturnType<typeof placesIn>; button: ReactElement; panel: ReactNode } {
  const { values, bind } = useUrlFilters(z.object({ location: locationChoice }));
  const [open, { toggle }] = useDisclosure();
  return {
    place: placesIn(values.location, useWorkplace()),
    button: (
      <Button
        variant="default"
        leftSection={<IconAdjustmentsHorizontal size={18} />}
        aria-expanded={open}
        onClick={toggle}
      >
        Location
      </Button>
    ),
    panel: open && (
      <Paper component="search" aria-label="Location" withBorder p="md" className="no-print">
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }}>
          <LocationFilter {...bind('location')} />
        </SimpleGrid>
      </Paper>
    ),
  };
}
