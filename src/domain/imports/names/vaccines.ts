import { listed } from './lists';

/** By immunization type: the words that its vaccines go by, and their codes in the CDC's CVX table. */
const types: Record<string, [words: RegExp, cvx: string]> = {
  'COVID-19': [
    /covid|sars|comirnaty|spikevax|nuvaxovid/i,
    '207 208 210 211 212 213 217 218 219 221 225 226 227 228 229 230 300 301 302 308 309 310 311 312 313 334',
  ],
  Influenza: [
    /\binfluenza\b(?! type b)|\bflu(vax|zone|ad|arix|laval|celvax|blok|mist|viral)?\b|afluria/i,
    '15 16 88 111 135 140 141 144 149 150 151 153 155 158 161 166 168 171 185 186 194 197 200 201 202 205 231 320 331 333',
  ],
  Pneumococcal: [/pneumo|\bPCV|\bPPSV|prevnar/i, '33 100 109 133 152 215 216 327'],
  RSV: [/\bRSV\b|syncytial|arexvy|abrysvo/i, '303 304 305 314 326'],
  Shingles: [/shingles|zoster|shingrix/i, '121 187 188'],
  'Measles, mumps and rubella': [/measles|\bMMR/i, '3 94'],
  Varicella: [/varicella|chickenpox/i, '21'],
  'Tetanus, diphtheria and pertussis': [/tetanus(?! immune)|\bTd(ap)?\b|\bDTaP/i, '9 20 106 107 113 115 138 139 196'],
  'Hepatitis B': [/hep(atitis)? ?b\b/i, '8 42 43 44 45 104 189 220'],
};

/** The type under which a vaccine counts toward coverage. */
export function immunizationTypeOf(names: readonly string[], text = '', cvx?: string): string | undefined {
  const all = Object.entries(types);
  const [type] =
    all.find(([, [, codes]]) => codes.split(' ').includes(String(Number(cvx)))) ??
    all.find(([, [words]]) => words.test(text)) ??
    [];
  return listed(names, text) ?? type;
}
