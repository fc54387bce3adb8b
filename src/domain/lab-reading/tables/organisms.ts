import type { Code } from '../../lists/define-list';

const FLU = '(influenza|flu|grippe|influenzavirus) (virus|pcr|antigen|ag|rna)? type?';
const E_COLI = '(e coli|escherichia coli|ecoli)';

/** Names that a built-in entry says all of. */
export const namesByCode: Partial<Record<Code<'organisms'>, string>> = {
  adenovirus: 'human? adenovirus (f 40 41|40 41)?',
  astrovirus: 'astrovirus',
  'c-difficile': '(clostridioides|clostridium|c) (difficile|diff), (cdiff|difficile)',
  'candida-auris': '(candida|candidozyma|c) auris',
  'e-coli': E_COLI,
  'e-coli-o157': `(enterohemorrhagic|enterohaemorrhagic|shiga toxin producing)? ${E_COLI} serotype? (o157|0157|o 157) h7?`,
  'shiga-toxin-e-coli': `${E_COLI}? (shiga|shiga like) (toxin|toxins) (1|2|1 2|1 and 2)?, (stec|vtec|ehec),
    (shiga toxin producing|shiga like toxin producing|verotoxigenic|enterohemorrhagic) ${E_COLI}`,
  'group-a-streptococcus': `(streptococcus|strep|s) pyogenes (group a)?, streptocoque (du|de)? groupe a, strep a,
    (beta hemolytic|beta haemolytic)? (streptococcus|streptococci|strep) group a,
    group a (beta hemolytic|beta haemolytic)? (streptococcus|streptococci|strep)`,
  'haemophilus-influenzae': '(haemophilus|hemophilus|h) (influenzae|influenza|flu)',
  'herpes-simplex': 'herpes simplex virus?, hsv',
  influenza: '(influenza|flu|grippe) virus?',
  'influenza-a': `${FLU} a, flua`,
  'influenza-b': `${FLU} b, flub`,
  measles: '(measles|rubeola|rougeole) virus?',
  metapneumovirus: 'human? metapneumovirus, hmpv',
  norovirus: '(norovirus|noro|norwalk) (virus|like virus)? (gi gii)?',
  parainfluenza: 'human? (parainfluenza|para influenza) virus?',
  'rhinovirus-enterovirus':
    'human? (rhinovirus|enterovirus|rhinovirus enterovirus|enterovirus rhinovirus|rhino enterovirus|entero rhinovirus|rhinovirus or enterovirus)',
  rotavirus: 'rotavirus a?',
  rsv: 'human? respiratory syncytial virus?, rsv, vrs, virus respiratoire syncytial',
  sapovirus: 'sapovirus',
  'sars-cov-2': `(sars|sras) (cov 2|cov2|coronavirus 2), sarscov2, (covid|covid 19|covid19), 2019 (ncov|novel coronavirus),
    severe acute respiratory syndrome coronavirus 2`,
  scabies: 'sarcoptes scabiei, scabies',
  'seasonal-coronavirus': '(seasonal|human) coronavirus',
  'staphylococcus-aureus': `(methicillin sensitive|methicillin susceptible)? (staphylococcus|staph|s) aureus, (mssa|sasm),
    (staphylococcus|staph|s) aureus (methicillin sensitive|methicillin susceptible), staphylocoque dore`,
  'streptococcus-pneumoniae': '(strep|s) pneumoniae, (pneumococcus|pneumococcal|pneumocoque)',
  tuberculosis: '(mycobacterium|m) tuberculosis complex?, (mtb|mtbc)',
  'varicella-zoster': 'varicella zoster virus?, vzv',
};

/** One phrase for two organisms, which a positive does not tell apart. */
export const eitherInfluenza = `${FLU} (a b|a and b|a or b|a et b|ab)`;

/** Types that follow an organism's name. */
export const typesByCode: Partial<Record<Code<'organisms'>, string>> = {
  'c-difficile': '(027|nap1|027 nap1) bi?',
  'herpes-simplex': 'type? (1|2|1 2|1 and 2)',
  'influenza-a': 'virus? subtype? (h1|h3|h5|h7|h1n1|h3n2|h5n1|2009 h1|2009 h1n1) (2009|pdm09)?',
  norovirus: 'genogroup? (gi|gii|g1|g2|i|ii)',
  parainfluenza: 'type? (1|2|3|4|1 4|1 2 3|1 2 3 4)',
  rsv: '(type|subtype)? (a|b|a b)',
};

const gramStains = (['negative', 'positive'] as const).flatMap((stain) =>
  ['rods', 'bacilli', 'cocci', 'coccobacilli', 'diplococci'].map((shape) => [
    `Gram ${stain} ${shape}`,
    `(lactose fermenting|non lactose fermenting)? gram (${stain}|${stain.slice(0, 3)}) (${shape}|${shape.slice(0, -1)})`,
  ]),
);

/** Organisms and groups that no built-in entry has, and that are not a genus with its species. */
export const otherNames: Record<string, string> = {
  ...(Object.fromEntries(gramStains) as Record<string, string>),
  'Coagulase-negative Staphylococcus': `(coagulase|coag) (negative|neg) (staphylococcus|staphylococci|staph),
    (staphylococcus|staph) (species|sp|spp)? (coagulase|coag) (negative|neg), staphylocoque a? coagulase negative`,
  'Streptococcus agalactiae': `(streptococcus|strep|s) agalactiae (group b)?, streptocoque (du|de)? groupe b,
    (beta hemolytic|beta haemolytic)? (streptococcus|streptococci|strep) group b,
    group b (beta hemolytic|beta haemolytic)? (streptococcus|streptococci|strep)`,
  'Alpha-hemolytic Streptococcus': 'alpha (hemolytic|haemolytic) (streptococcus|streptococci|strep)',
  'Viridans group Streptococcus': 'viridans group? (streptococcus|streptococci), streptococcus viridans group?',
  'Escherichia coli, enteropathogenic': `enteropathogenic ${E_COLI}, epec`,
  'Escherichia coli, enterotoxigenic': `enterotoxigenic ${E_COLI}, etec`,
  'Escherichia coli, enteroaggregative': `enteroaggregative ${E_COLI}, eaec`,
  'Escherichia coli, enteroinvasive': `enteroinvasive ${E_COLI}, eiec`,
  'Klebsiella pneumoniae': '(k|kleb) pneumoniae',
  'Proteus mirabilis': 'p mirabilis',
  'Pseudomonas aeruginosa': '(p|ps) aeruginosa',
  'Acinetobacter baumannii': 'a baumannii',
  'Enterococcus faecalis': 'e faecalis',
  'Enterococcus faecium': 'e faecium',
  Enterococcus: '(enterococci|enterocoque|enterocoques)',
  Enterobacterales: '(enterobacterales|enterobacteriaceae|enterobacterie|enterobacteries)',
  'Candida albicans': 'c albicans',
  'Bordetella pertussis': 'b? pertussis',
  Coliforms: '(coliform|coliforms)',
  Diphtheroids: 'diphtheroids',
  Yeast: '(yeast|yeasts|levure|levures)',
  Coronavirus: 'coronavirus',
  'SARS-related coronavirus': 'sars related? coronavirus',
  'MERS coronavirus': 'mers (coronavirus|cov)',
  'Klebsiella aerogenes': 'klebsiella enterobacter aerogenes',
  'Coronavirus 229E': 'human? coronavirus 229e',
  'Coronavirus HKU1': 'human? coronavirus hku1',
  'Coronavirus NL63': 'human? coronavirus nl63',
  'Coronavirus OC43': 'human? coronavirus oc43',
  'Hepatitis A virus': '(hepatitis|hepatite) a virus?, hav',
  'Hepatitis B virus': '(hepatitis|hepatite) b virus?, hbv, hbsag',
  'Hepatitis C virus': '(hepatitis|hepatite) c virus?, hcv',
  'Hepatitis E virus': '(hepatitis|hepatite) e virus?',
  'Epstein-Barr virus': 'epstein barr virus?, ebv',
  HIV: 'hiv, vih',
  'Mpox virus': '(mpox|monkeypox) virus?',
  'Mumps virus': 'mumps virus?',
  'Rubella virus': 'rubella virus?',
  'West Nile virus': 'west nile virus?',
};

/** Genera whose ending does not show what they are. */
export const GENERA =
  `abiotrophia acremonium actinotignum alcaligenes alternaria ascaris aspergillus babesia bacillus bacteroides blastocystis
  borrelia burkholderia candida capnocytophaga cedecea chlamydia chlamydophila clavispora clostridioides clostridium
  coccidioides cryptosporidium curvularia delftia dientamoeba ehrlichia elizabethkingia entamoeba enterobius
  epidermophyton escherichia finegoldia fusarium giardia hafnia histoplasma kluyvera kocuria leclercia listeria
  malassezia microsporum mucor myroides neisseria nocardia pantoea penicillium pichia plasmodium pneumocystis proteus
  providencia ralstonia rhizopus rhodotorula rickettsia rothia serratia strongyloides toxoplasma treponema trichophyton
  trichosporon vibrio yersinia`.split(/\s+/);

export const GENUS_ENDING =
  /^[a-z]{2,20}(bacter|bacterium|bacillus|coccus|monas|myces|philus|plasma|spira|spora|ella|virus)$/;
/** A genus that is named after someone. It counts only before a species, since illnesses end this way too. */
export const EPONYM_ENDING = /^[a-z]{4,20}(?<!em|ur|pen|mon|rrh|rrho|bacter|phag|ment|alg|tax|pox)[ie]a$/;
export const NO_GENUS = ['rubella', 'varicella', 'umbrella', 'patella', 'lamella', 'retrovirus', 'antivirus'];

/** A species is in Latin. English and French words with these endings are in the table of phrases, which comes first. */
export const SPECIES_ENDING =
  /^[a-z]{2,20}(ae|ii|ni|li|ri|ei|di|is|um|[^o]us|[^t]ans|scens|gens|ens|genes|oides|ides|ica|ata|osa|ana|ila|ola|ia|ra|ta|ca|sa|na|rda|ax|ex)$/;
/** Species and serovars whose endings are not Latin enough. */
export const SPECIES =
  `acnes coli dublin heidelberg montevideo multocida mutans newport niger paratyphi putida typhi`.split(' ');
export const NO_SPECIES =
  /^(antigens|specimens|analysis|diagnosis|status|bacteria|maximum|minimum|medium|serum|sputum|index|data|means|dans|mais|puis|depuis|inconnus|aucuns)$/;
