import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function ReviewLink(): ReactElement {
  return (
    <Button component={Link} to="/labresults/review" variant="default">
      Review
    </Button>
  );
}
