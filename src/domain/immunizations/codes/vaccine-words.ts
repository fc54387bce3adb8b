import type { Code } from '../../lists/define-list';
import { withEveryWord } from '../../lists/patterns';

const GIVING = /vaccin(es?|ations?)|vacc?|vax|immuni[sz]ations?|shots?|jabs?|boosters?|doses?|series|clinics?|campaign/;
const WHEN = /seasonal|season|annual|yearly|spring|summer|fall|autumn|winter|first|second|third|primary|updated/;
const WHO = /adults?|seniors?|staff|residents?|years?|yrs?|older|dialysis/;
const AMOUNT =
  /\d+(st|nd|rd|th|mcg|ug|ml|valent)?|mcg|ug|ml|lf|high|hd|standard|sd|dosage|(mono|bi|tri|quadri)?valent|quad/;
const MAKE =
  /mrna|lnp( s)?|spike|xbb|jn|kp|reconstituted|recombinant|adjuvant(ed)?|conjugated?|polysaccharide|(sub)?unit|protein|split|live|attenuated|inactivated|adsorbed|reduced|toxoids?|virus|cpg|mdck|tris sucrose|pf|preservative( free)?|contains|unspecified|formula(tion)?|nos/;
const PRODUCT =
  /inject(ion|able)|im|intramuscular|intranasal|suspension|prefilled|syringe|pfizer|biontech|moderna|novavax/;

export const vaccineWords = withEveryWord<Code<'immunizationTypes'>>(
  {
    'covid-19': /covid(19)?|sars cov|comirnaty|spikevax|nuvaxovid/,
    influenza: /influenza|flu(vax|zone|ad|arix|laval|celvax|blok|mist|viral)?|afluria|[qt]iv|iiv[34]?/,
    pneumococcal: /pneumo(coccal|coccus|nia|vax)?|(pcv|ppsv?|ppv|prevnar|pneu [cp])\d*/,
    rsv: /rsv(pref3?)?|respiratory syncytial|arexvy|abrysvo/,
    shingles: /shingles|(herpes )?zoster|shingrix|zostavax|rzv/,
    mmr: /measles( mumps)?( and)?( rubella)?( varicella)?|mmrv?( ii)?/,
    varicella: /varicella|chicken ?pox|varivax/,
    tetanus:
      /(diphtheria )?(and )?tetanus( (and|toxoids?|reduced|diphtheria|acellular|pertussis))*|td(ap)?|dtap|adacel|boostrix/,
    'hepatitis-b': /hep(atitis)? ?b|(engerix|heplisav)( b)?|recombivax( hb)?/,
  },
  GIVING,
  WHEN,
  WHO,
  AMOUNT,
  MAKE,
  PRODUCT,
  /and|for|of/,
);
