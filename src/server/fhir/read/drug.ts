import { z } from 'zod';
import { antimicrobialFinder } from '../../../domain/list-matching/medications';
import type { List } from '../../../domain/lists/list';
import type { FhirClient, Resource } from '../client/client';
import { clipped, codesIn, concept, list, namesIn, parsed, reference, shown, text } from '../client/elements';

const ATC = 'http://www.whocc.no/atc';
/** Anti-infectives for systemic use, and the intestinal and antiprotozoal ones. */
const ATC_ANTIMICROBIAL = /^(J0[1245]|A07A|P01)/;

const namingSchema = z.object({
  medicationCodeableConcept: concept,
  medicationReference: reference,
  contained: z.array(z.looseObject({ id: text })).optional(),
});

const medicationSchema = z.object({
  code: concept,
  ingredient: list({ itemCodeableConcept: concept, itemReference: reference }),
});

export interface Drug {
  /** As the records system words it. */
  product: string;
  name: string;
  /** Absent where not even a person's word could make a course of it. */
  fields?: { medicationId: number | null; customMedication: string | null };
  doubt?: string | undefined;
}

/** Finds an order's antimicrobial, whether it is coded, contained or referenced. */
export class Drugs {
  private readonly referenced = new Map<string, Resource | undefined>();
  private readonly find;

  constructor(
    private readonly client: FhirClient,
    medications: List<'medications'>,
  ) {
    this.find = antimicrobialFinder(medications.entries);
  }

  /** Undefined for a drug that is no antimicrobial. */
  async of(order: Resource): Promise<Drug | undefined> {
    const naming = namingSchema.safeParse(order).data;
    const link = naming?.medicationReference;
    const resource =
      naming?.contained?.find(({ id }) => `#${id}` === link?.reference) ?? (await this.at(link?.reference));
    const { value: medication, doubt } = resource ? parsed(medicationSchema, resource) : {};
    const code = naming?.medicationCodeableConcept ?? medication?.code;
    const ingredients = medication?.ingredient.map(
      (each) => namesIn(each.itemCodeableConcept)[0] ?? each.itemReference?.display,
    );
    // A brand in the text may have its generic name in a coding, or among the ingredients.
    const names = [...namesIn(code), ingredients?.join(' ').trim(), link?.display].flatMap((name) => name || []);
    const product = clipped(names[0]) ?? shown(code) ?? clipped(link?.reference) ?? 'An order';
    const drug = names.map(this.find).find(Boolean);
    if (drug) {
      const fields = { medicationId: drug.entry?.id ?? null, customMedication: drug.entry ? null : drug.name };
      return { product, name: drug.name, fields, doubt };
    }
    const classes = codesIn(code, ATC);
    if (classes.some((each) => ATC_ANTIMICROBIAL.test(each))) {
      const fields = { medicationId: null, customMedication: product };
      return { product, name: product, fields, doubt: 'It is coded as an antimicrobial that Wardlight does not know.' };
    }
    return names.length > 0 || classes.length > 0
      ? undefined
      : { product, name: 'An order', doubt: 'It does not name its drug in words, so it may be an antimicrobial.' };
  }

  private async at(link: string | undefined): Promise<Resource | undefined> {
    const id = this.client.idIn(link, 'Medication');
    if (id && !this.referenced.has(id)) this.referenced.set(id, await this.client.read('Medication', id));
    return this.referenced.get(id ?? '');
  }
}
