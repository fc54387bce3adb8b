import { z } from 'zod';
import { wholeNumber } from '../core/limits';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The year from which a spreadsheet counts its serial dates. */
export const DATE_SYSTEMS = ['1900', '1904'] as const;
export type DateSystem = (typeof DATE_SYSTEMS)[number];

const text = z.string().max(1000);
const texts = z.record(text, text);
const lines = z.union([z.literal('all'), z.array(wholeNumber.positive()).max(10_000)]);

/** What the user can say about a file, where the file doesn't say it. */
export const optionsSchema = z
  .object({
    map: texts.describe("The header of each field's column, or `#3` for the third. An empty one leaves the field out"),
    set: texts.describe('One value of a field for every row'),
    values: z.record(text, texts).describe("By field, what each of the file's own values stands for"),
    facility: text,
    sheet: text,
    encoding: text,
    dateOrder: z.enum(DATE_ORDERS),
    dateSystem: z.enum(DATE_SYSTEMS),
    year: z.int().min(1870).max(2199).describe('For dates that have none'),
    createPeople: z.boolean().describe('Adds those whom a row names and who are not here'),
    takeFile: lines.describe('Lines whose values replace what someone has entered or changed here'),
    keepHere: lines.describe('Lines that give way to what someone has entered or changed here'),
    sameRecord: lines.describe('Lines that correct the record which they resemble'),
    newRecord: lines.describe('Lines that are records of their own, though they resemble one that is here'),
  })
  .partial();

export type ImportOptions = z.infer<typeof optionsSchema>;
