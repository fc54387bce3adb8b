import { Group, Modal } from '@mantine/core';
import {
  IconDoor,
  IconDroplet,
  IconEyeglass2,
  IconFaceMask,
  IconHandSanitizer,
  IconHandStop,
  IconShirt,
  IconStethoscope,
  type Icon,
} from '@tabler/icons-react';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { listPrecautions } from '../../domain/cases/list-precautions';
import type { PrecautionRow } from '../../domain/cases/precaution';
import { suggestedPrecautions } from '../../domain/cases/suggestions';
import { ChoiceButtons } from '../../ui/choice-buttons';
import { OnPaper, PrintButton } from '../../ui/on-paper';
import { labelOptions, toggled } from '../../ui/options';
import classes from './door-sign.module.css';

/** By the words in a precaution's name, so that a home's own "Airborne and Contact" gets both sets. */
const steps: [when: RegExp, Icon, words: string][] = [
  [/./, IconHandSanitizer, 'Clean your hands as you enter and as you leave'],
  [/soap/, IconDroplet, 'Wash with soap and water as you leave'],
  [/contact/i, IconShirt, 'Wear a gown and gloves'],
  [/^(?!.*(airborne|N95)).*droplet/i, IconFaceMask, 'Wear a medical mask within 2 metres'],
  [/droplet/i, IconEyeglass2, 'Wear eye protection within 2 metres'],
  [/airborne|N95/i, IconFaceMask, 'Wear a fit-tested N95 respirator'],
  [/airborne/i, IconDoor, 'Keep the door closed'],
  [
    /^(?!.*contact).*enhanced barrier/i,
    IconShirt,
    'Wear a gown and gloves for close care: bathing, dressing, transfers, toileting, linen, devices and wounds',
  ],
  [/contact|droplet/i, IconStethoscope, 'Use dedicated equipment, or disinfect it after use'],
];

const colors: [RegExp, string][] = [
  [/airborne/i, '#1864ab'],
  [/droplet/i, '#237334'],
  [/contact/i, '#b35900'],
];

/** It is given only the precaution, so it cannot show who or why. */
function Sign({ precaution, extras }: { precaution: string; extras: string[] }): ReactElement {
  const color = colors.find(([match]) => match.test(precaution))?.[1] ?? '#5f3dc4';
  return (
    <article className={classes.sign} style={{ '--sign-color': color } as CSSProperties} aria-label="Door sign">
      <header>
        <IconHandStop />
        <p>Stop</p>
        <h3>{precaution} precautions</h3>
      </header>
      <ul>
        {steps
          .filter(([when]) => when.test([precaution, ...extras].join(' ')))
          .map(([, Picture, words]) => (
            <li key={words}>
              <Picture /> {words}
            </li>
          ))}
      </ul>
      <footer>Visitors: please speak to a nurse before you go in</footer>
    </article>
  );
}

const extraLabels = { N95: 'N95 respirator', soap: 'Soap and water' };

interface Props {
  infection: CaseRow;
  precaution: PrecautionRow;
  onClose: () => void;
}

/** A door has one sign, so it also covers every other precaution that the person is on now. */
export function DoorSign({ infection, precaution, onClose }: Props): ReactElement | null {
  const theirs = useQuery(listPrecautions, { personId: infection.personId, size: 1000 }, { shown: false }).data;
  const advice = suggestedPrecautions(infection.infectionSite, [
    infection.infectionType,
    infection.primaryOrganism,
  ])?.advice;
  const [extras, setExtras] = useState(Object.keys(extraLabels).filter((word) => advice?.includes(word)));
  if (!theirs) return null;
  const names = [precaution, ...theirs.content.filter(({ state }) => state === 'active')].flatMap(({ displayText }) =>
    displayText.split(' and '),
  );
  const sign = <Sign precaution={[...new Set(names)].join(' and ')} extras={extras} />;
  return (
    <Modal opened title="Door sign" size={520} onClose={onClose}>
      {sign}
      <Group justify="space-between" align="flex-end" mt="md">
        <ChoiceButtons
          label="Also ask for"
          options={labelOptions(extraLabels)}
          chosen={extras}
          onTap={(word) => setExtras(toggled(extras, word))}
        />
        <PrintButton variant="filled" />
      </Group>
      {/* Nothing else is printed, because the screen behind it names the resident. */}
      <OnPaper>{sign}</OnPaper>
    </Modal>
  );
}
