import { Alert, Group, Modal } from '@mantine/core';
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
import { precautionTypeList } from '../../domain/case-record/lists';
import type { CaseRow } from '../../domain/cases/case-row';
import { listPrecautions } from '../../domain/cases/list-precautions';
import type { PrecautionRow } from '../../domain/cases/precaution';
import { signSteps, type SignStep } from '../../domain/cases/sign-steps';
import type { Extra } from '../../domain/cases/suggestions';
import { List } from '../../domain/lists/list';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { labelOptions, toggled } from '../../ui/fields/options';
import { OnPaper, PrintButton } from '../../ui/layout/on-paper';
import { useWorkplace } from '../../ui/workplace';
import { usePrecautionAdvice } from './suggestions';
import classes from './door-sign.module.css';

const steps: Record<SignStep, [Icon, words: string]> = {
  hands: [IconHandSanitizer, 'Clean your hands as you enter and as you leave'],
  soap: [IconDroplet, 'Wash with soap and water as you leave'],
  gown: [IconShirt, 'Wear a gown and gloves'],
  mask: [IconFaceMask, 'Wear a medical mask within 2 metres'],
  eyes: [IconEyeglass2, 'Wear eye protection within 2 metres'],
  respirator: [IconFaceMask, 'Wear a fit-tested N95 respirator'],
  door: [IconDoor, 'Keep the door closed'],
  gownForCloseCare: [
    IconShirt,
    'Wear a gown and gloves for close care: bathing, dressing, transfers, toileting, linen, devices and wounds',
  ],
  equipment: [IconStethoscope, 'Use dedicated equipment, or disinfect it after use'],
};

/** Airborne, droplet and contact, each by the step that only it asks for. */
const colors: [SignStep, string][] = [
  ['door', '#1864ab'],
  ['eyes', '#237334'],
  ['gown', '#b35900'],
];

/** It is given only the precaution, so it cannot show who or why. */
function Sign({ precaution, asked }: { precaution: string; asked: SignStep[] }): ReactElement {
  const color = colors.find(([step]) => asked.includes(step))?.[1] ?? '#5f3dc4';
  return (
    <article className={classes.sign} style={{ '--sign-color': color } as CSSProperties} aria-label="Door sign">
      <header>
        <IconHandStop />
        <p>Stop</p>
        <h3>{precaution} precautions</h3>
      </header>
      <ul>
        {asked
          .map((step) => steps[step])
          .map(([Picture, words]) => (
            <li key={words}>
              <Picture /> {words}
            </li>
          ))}
      </ul>
      <footer>Visitors: please speak to a nurse before you go in</footer>
    </article>
  );
}

const extraLabels = { n95: 'N95 respirator', soap: 'Soap and water' };

interface Props {
  infection: CaseRow;
  precaution: PrecautionRow;
  onClose: () => void;
}

/** A door has one sign, so it also covers every other precaution that the person is on now. */
export function DoorSign({ infection, precaution, onClose }: Props): ReactElement | null {
  const theirs = useQuery(listPrecautions, { personId: infection.personId, size: 1000 }, { shown: false }).data;
  const kinds = new List(precautionTypeList, useWorkplace().precautionTypes);
  const advice = usePrecautionAdvice({
    site: infection.infectionSite,
    infectionType: infection.infectionType,
    organisms: [infection.primaryOrganism],
  });
  const [chosen, setExtras] = useState<Extra[]>();
  if (!theirs) return null;
  const extras = chosen ?? advice?.extras ?? [];
  const inForce = [precaution, ...theirs.content.filter(({ state }) => state === 'active')];
  const names = inForce.flatMap(({ displayText }) => displayText.split(' and '));
  const asked = signSteps(
    inForce.map(({ precautionId }) => precautionId),
    kinds,
    extras,
  );
  const uncoded = new Set(inForce.flatMap((each) => (kinds.codeOf(each.precautionId) ? [] : each.displayText)));
  const sign = <Sign precaution={[...new Set(names)].join(' and ')} asked={asked} />;
  return (
    <Modal opened title="Door sign" size={520} onClose={onClose}>
      {[...uncoded].map((name) => (
        <Alert key={name} color="orange" role="note" title="Check this sign before you post it" mb="md">
          Wardlight does not know what “{name}” requires, so steps may be missing or wrong. An administrator can set
          what it counts as, under Setup, Pick Lists.
        </Alert>
      ))}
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
