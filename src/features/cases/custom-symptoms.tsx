import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { getList } from '../../domain/organization/lists/entries';
import { offered } from '../../domain/organization/pick-lists';
import { ChoiceButtons } from '../../ui/choice-buttons';
import { textOptions, toggled } from '../../ui/options';

interface Props {
  siteId: number;
  value?: string[];
  onChange: (symptoms: string[]) => void;
}

/** The organisation's own symptoms for a site. Most have none, and then nothing shows. */
export function CustomSymptoms({ siteId, value = [], onChange }: Props): ReactElement | null {
  const names = offered(useQuery(getList, { list: 'customSymptoms' }).data ?? [])
    .filter((entry) => entry.siteId === siteId)
    .map((entry) => entry.displayText);
  if (names.length === 0) return null;
  return (
    <ChoiceButtons
      label="Other symptoms"
      options={textOptions(names)}
      chosen={value}
      onTap={(name) => onChange(toggled(value, name))}
    />
  );
}
