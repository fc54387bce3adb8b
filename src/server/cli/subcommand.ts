import { Command } from 'commander';
import { DEFAULT_DATA_FOLDER } from '../database/data-folder';

export interface InFolder {
  data: string;
}

/** Every command works on a data folder. */
export const subcommand = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .option('--data <DIR>', 'the data folder', DEFAULT_DATA_FOLDER)
    .showHelpAfterError();
