import { IconFileImport } from '@tabler/icons-react';
import { importRights } from '../../domain/imports/rights';
import { defineFeature } from '../../ui/screens/feature';

export const importsFeature = defineFeature({
  screens: [
    {
      path: '/setup/import',
      right: importRights.run,
      menu: { label: 'Import', icon: IconFileImport, group: 'Setup' },
      load: async () => (await import('./import-page')).ImportPage,
    },
  ],
  help: [
    {
      title: 'Import a spreadsheet',
      steps: [
        'Under *Setup*, open *Import*, say what the file lists, and choose it.',
        'Correct any column that was guessed wrongly, and explain any value that was not understood.',
        'Tap *Import*. *Download rejected rows* gives the rest, to correct and import.',
      ],
      note: 'Importing a file again changes nothing. *Undo*, under Earlier imports, takes an import back.',
      order: 170,
    },
  ],
});
