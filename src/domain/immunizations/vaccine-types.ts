/** The words by which an immunization type and its vaccines are known. */
const diseases = [
  /covid|sars/i,
  /influenza|\bflu\b/i,
  /hepatitis b/i,
  /measles|\bMMR/i,
  /pneumo|\bPCV|\bPPSV/i,
  /\bRSV\b/i,
  /shingles|zoster/i,
  /tetanus|\bTd(ap)?\b/i,
  /varicella/i,
];

/** False only when the two names are plainly about different diseases. */
export function fitsType(vaccine: string, type: string): boolean {
  const [ofVaccine = [], ofType = []] = [vaccine, type].map((name) => diseases.filter((disease) => disease.test(name)));
  return ofVaccine.length === 0 || ofType.length === 0 || ofVaccine.some((disease) => ofType.includes(disease));
}
