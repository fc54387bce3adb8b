import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Right } from '../../domain/core/rights';
import type { PersonRow } from '../../domain/people/person-row';
import type { Dialog } from '../forms/drafts';

/** A part of what is true of a person now. Its content is `RecordLines`. */
export interface PersonPanel {
  title: string;
  right: Right;
  order: number;
  Content: (props: { person: PersonRow }) => ReactNode;
}

/** A record that is begun from a person's page, on a device that keeps their facility. */
export interface PersonAction {
  label: string;
  icon: Icon;
  right: Right;
  order: number;
  shown?: (person: PersonRow) => boolean;
  Dialog: (props: { person: PersonRow; dialog: Dialog }) => ReactNode;
}
