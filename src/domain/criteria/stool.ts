import type { Code } from '../lists/define-list';
import type { Evidence } from './evidence';
import type { LabReading } from './isolate';

/** Most of what grows from a stool lives there, ordinary E. coli included. */
const PATHOGENS: (Code<'organisms'> | null)[] = [
  'adenovirus',
  'astrovirus',
  'campylobacter',
  'cryptosporidium',
  'e-coli-o157',
  'entamoeba',
  'giardia',
  'listeria',
  'norovirus',
  'rotavirus',
  'salmonella',
  'sapovirus',
  'shiga-toxin-e-coli',
  'shigella',
  'vibrio',
  'yersinia',
];

export function readStool({ isolates }: Evidence): LabReading {
  const stool = isolates.filter(({ source, procedure }) => source === 'stool' && procedure !== 'serology');
  const difficile = stool.filter(({ organism }) => organism === 'c-difficile');
  const isToxigenic = difficile.some(({ difficileTest }) => difficileTest === 'toxin' || difficileTest === 'toxigenic');
  const failed = isToxigenic ? [] : difficile;
  const isSought = (organism: Code<'organisms'> | null): boolean =>
    organism === 'c-difficile' || PATHOGENS.includes(organism);
  return {
    found: {
      stoolPathogen: stool.some(({ organism }) => PATHOGENS.includes(organism)),
      norovirus: stool.some(({ organism }) => organism === 'norovirus'),
      cDifficile: isToxigenic,
    },
    remarks: [
      failed.some(({ difficileTest }) => difficileTest === 'gdh') &&
        'GDH antigen, or growth that was not tested for toxin, does not show that this C. difficile makes toxin.',
      isolates.some(({ source, organism }) => source !== 'stool' && isSought(organism)) &&
        'Only a result from stool counts.',
    ],
    questions: failed
      .filter(({ difficileTest }) => difficileTest === null)
      .map(({ labRecordId }) => ({
        labRecordId,
        field: 'difficileTest',
        words: 'What did the C. difficile test find? It counts only if it showed toxin or a toxigenic strain.',
      })),
  };
}
