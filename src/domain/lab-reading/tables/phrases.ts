import { builtInOrganism, type Term } from './terms';

const FOUND = '(detected|found|present|seen|observed|identified|demonstrated|reactive|detectable)';
const GROWN = '(isolated|recovered|grown|cultured)';
const TROUVE = '(detecte|decele|retrouve|observe|identifie|trouve)';
const inEveryGender = (stems: string): string =>
  `(${stems
    .replace(/[()]/g, '')
    .split('|')
    .flatMap((stem) => ['', 'e', 's', 'es'].map((ending) => stem + ending))
    .join('|')})`;

const FLORA = `(normal|usual|routine|commensal|mixed|mixed commensal|normal mixed|mixed normal)
  (upper respiratory|respiratory|oral|oropharyngeal|pharyngeal|throat|skin|enteric|fecal|faecal|intestinal|urogenital|genital|vaginal|urethral|bacterial)?
  (flora|microbiota)`;

/** In English and French, as folded words. The longest phrase that fits is meant. */
export const phrases: [Term, string][] = [
  [
    { kind: 'outcome', outcome: 'positive' },
    `positive, pos, det, ${FOUND}, ${GROWN}, (weak|weakly|low|strong|strongly) (positive|reactive),
     (positif|positifs|positives|reactif|presence|presents|presente|presentes), ${inEveryGender(TROUVE)},
     (isole|isolee|isoles|isolees)`,
  ],
  [
    { kind: 'outcome', outcome: 'negative' },
    `negative, neg, nd, absent, absence, none, nil, undetected, undetectable, nonreactive, notdetected, not det,
     (not|none|non) ${FOUND}, no evidence, presumptive negative, absence de (toxine|toxines), (negatif|negatifs|negatives|absente|absents|absentes|neant|indetectable),
     (non|pas) ${inEveryGender(TROUVE)}, non reactif`,
  ],
  [
    { kind: 'outcome', outcome: 'negative', isOfGrowth: true },
    `(not|none) ${GROWN}, no (significant|bacterial|fungal|aerobic|anaerobic|aerobic or anaerobic|significant bacterial)? growth,
     insignificant growth, culture sterile, sterile, non (isole|isolee|isoles|isolees),
     (aucune|pas de|absence de|sans) (croissance|pousse) (significative|bacterienne)?`,
  ],
  [
    { kind: 'outcome', outcome: 'indeterminate' },
    `indeterminate, inconclusive, equivocal, invalid, (indetermine|indeterminee|equivoque|invalide), non concluant`,
  ],
  [
    { kind: 'outcome', outcome: 'not-performed' },
    `not (done|performed|tested|processed), (cancelled|canceled|rejected|unsatisfactory|tnp|qns), quantity not sufficient,
     insufficient (quantity|specimen|sample), (unsatisfactory for evaluation|unable to process),
     non (effectue|effectuee|fait|realise|realisee), (annule|annulee|rejete|rejetee), quantite insuffisante`,
  ],
  [
    { kind: 'outcome', outcome: 'pending' },
    `pending, in (progress|process), to follow, no growth (to date|so far|yet), en (cours|attente), a suivre`,
  ],
  [{ kind: 'no' }, 'no, no evidence of, absence (of|de), aucun, aucune, pas de'],
  [{ kind: 'not' }, 'not, non, pas, does not (produce|harbour|harbor), nest pas'],
  [
    { kind: 'growth' },
    `growth, grew, growing, (very)? (heavy|moderate|light|scant|scanty|abundant|few|many|rare|numerous), pure,
     predominant, predominantly, colonies, croissance, (abondante|moderee|legere|faible|forte|importante)`,
  ],
  [
    { kind: 'flora' },
    `${FLORA}, mixed (growth|organisms|bacterial growth), (flore normale|flore commensale|flore mixte|flore polymicrobienne),
     flore (respiratoire|cutanee|intestinale) normale, croissance mixte`,
  ],
  [{ kind: 'and' }, 'and, et'],
  [{ kind: 'or' }, 'or, nor, ou, ni, and or'],
  [
    { kind: 'filler' },
    `(an|the|this|is|are|was|were|has been|have been|of|by|in|on|at|after|to be|as|target|targets|mucoid|group d), in (clusters|chains|pairs),
     (enteric|bacterial|respiratory|viral)? (pathogen|pathogens|uropathogens|viruses), (one|two|three|four|five|six|seven) (day|days),
     (result|results|specimen|sample|isolate|organism|organisms),
     (strain|bacteria|identification|colony count|count|incubation|confirmed|final|stool|urine|urinary),
     (dna|rna|antigen|antigens|ag|gene|genes|virus|toxigenic),
     (toxin|toxins|toxine|toxines) (a|b|a b|a and b|a or b|a et b)?, gdh, (producer|producing|production),
     (qualifier value|finding|non probe), (de|du|des|la|le|les|un|une|est|par|apres|dans|resultat),
     (souche|isolat|echantillon|adn|arn|antigene|producteur|productrice)`,
  ],
  [{ kind: 'article' }, 'a'],
  [
    { kind: 'method' },
    '(test|testing|culture|cultures|screen|screening|swab|pcr|rt pcr|naa|naat|taan|eia|assay), nucleic acid amplification?',
  ],
  [{ kind: 'for' }, 'for, pour, (cultured|tested|screened|examined) for, recherche, depistage'],
  [
    { kind: 'remark' },
    `(final|preliminary|interim|corrected|amended) report, rapport (final|preliminaire),
     (susceptibility|susceptibilities|sensitivity|sensitivities|identification|identification and susceptibility|identification and susceptibilities|id and susceptibility|typing|serotyping)
       (testing|results)? (pending|to follow|in progress|not done|not performed|not routinely performed),
     antibiogramme (a suivre|en cours|non effectue), no further (workup|work up|testing)`,
  ],
  [
    { kind: 'general' },
    `(positive|negative|detected|not detected|indeterminate|inconclusive) results,
     (a|an) (positive|negative|detected|not detected|indeterminate|inconclusive) (result|test result|test)
       (does|may|can|cannot|should|will|means|suggests|indicates|is indicative),
     false (positive|negative|positives|negatives), reference (range|value|interval), (normal|expected) (value|result),
     this (test|assay|panel|method) (detects|screens|tests|is intended|was developed|has been authorized|does not),
     un resultat (positif|negatif), valeur de reference`,
  ],
  [
    { kind: 'pointer' },
    `see, refer, attached, attachment, enclosed, below, above, scanned, abnormal, comment, note, report, (voir|joint|anormal|rapport)`,
  ],
  [
    { kind: 'retraction' },
    `disregard, in error, wrong (patient|resident|specimen|result), (incorrect|another|other|different) (patient|resident), (mislabeled|mislabelled|retracted|withdrawn|erroneous),
     (erreur|erreurs|errone|erronee|ignorer), ne pas tenir compte, mauvais patient`,
  ],
  [
    { kind: 'doubt' },
    `(presumptive|presumptively|presumed|possible|possibly|probable|probably|suspected|suspect|suspicious|likely|unlikely),
     (rule|ruled) out, to be confirmed, (contaminated|contaminant|contamination), (without|except|excluding|excluded|never|neither|cannot|unable|free|versus|vs|minus|previous|previously|history),
     (presomptif|presume|suspecte|sans|sauf|jamais|exclu|exclus|exclue|antecedent)`,
  ],
  [
    { kind: 'resistance', resistance: 'esbl', alone: builtInOrganism('esbl') },
    `esbl, esbls, blse, extended spectrum (beta lactamase|b lactamase|betalactamase|cephalosporinase), (ctx m|blactx m|bla ctx m),
     (beta lactamase|betalactamase) (extended spectrum|a spectre etendu|a spectre elargi)`,
  ],
  [
    { kind: 'resistance', resistance: 'carbapenemase', alone: builtInOrganism('cpe'), isOrganism: true },
    `cpe, cpo, epc, cp cre, carbapenemase producing (enterobacterales|enterobacteriaceae|organism|organisms)`,
  ],
  [
    { kind: 'resistance', resistance: 'carbapenemase', alone: builtInOrganism('cpe') },
    `carbapenemase, carbapenemases, (kpc|ndm|ndm 1|vim|imp|oxa 48|oxa48|oxa 23|oxa 24|oxa 58|oxa 181|oxa 232|oxa 244) like?, mcim, modified? hodge, carba (r|np), metallo beta lactamase,
     (blakpc|blandm|blavim|blaimp|blaoxa 48|blaoxa 23|blaoxa 24|blaoxa 58) like?`,
  ],
  [
    { kind: 'resistance', resistance: 'carbapenem' },
    `carbapenem (resistant|resistance), (resistant|resistance) to (carbapenems|a carbapenem|meropenem), carbapenem non susceptible, (resistant|resistante) aux carbapenemes, (crab|crpa)`,
  ],
  [{ kind: 'resistance', resistance: 'carbapenem', alone: { name: 'Enterobacterales' }, isOrganism: true }, 'cre'],
  [
    { kind: 'resistance', resistance: 'methicillin', alone: builtInOrganism('mrsa'), isOrganism: true },
    `mrsa, sarm, (methicillin|meticillin) resistant (staphylococcus|staph|s) aureus`,
  ],
  [
    { kind: 'resistance', resistance: 'methicillin' },
    `(methicillin|meticillin|oxacillin|cloxacillin) (resistant|resistance), meca c and mrej mrsa?,
     (resistant|resistance) to (methicillin|oxacillin|cloxacillin), (resistant|resistance) a (la|le) (methicilline|meticilline|oxacilline),
     (meca|mecc|mec a|meca c|mec a c|pbp2a|pbp 2a|cefoxitin screen)`,
  ],
  [
    { kind: 'resistance', resistance: 'vancomycin', alone: builtInOrganism('vre'), isOrganism: true },
    `vre, erv, vancomycin resistant enterococci`,
  ],
  [
    { kind: 'resistance', resistance: 'vancomycin' },
    `vancomycin (resistant|resistance), (resistant|resistance) to vancomycin, (resistant|resistants) a la vancomycine, (vana|vanb|van a|van b|vana b|van a b)`,
  ],
  [
    { kind: 'resistance', resistance: 'multidrug' },
    `(multidrug|multi drug|multiple drug) resistant, (mdr|mdro|multiresistant|multiresistante)`,
  ],
  [
    { kind: 'resistance' },
    `(beta lactamase|betalactamase), ampc, mcr 1?, inducible clindamycin resistance?, d test, (027|nap1|027 nap1) bi?`,
  ],
];
