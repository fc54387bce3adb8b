import { phrasesOf } from './terms';

const anyOf = (list: string): RegExp => new RegExp(`\\b(?:${phrasesOf(list).join('|')})\\b`);

/** What the name of a test or an order can show about it. Each is tried on the name's folded words. */
export const testWords = {
  /** Its value is whatever was found, so that an organism's name alone is a find. */
  identifies: anyOf(
    `(culture|cultures|cult|cx), c (and)? s, (identified|identification|identifie), (organism|organisms|microorganism|organisme|germe),
     (isolate|isolat|pathogen|serotype), species tested`,
  ),
  /** Its value is what was looked for. */
  sought: anyOf('(target|targets|sought|requested|recherches), (organisms|organism|pathogens) tested, tested for$'),
  /** The whole name says only that this is the order's result. */
  generic:
    /^((test|final|preliminary|lab|overall) ?)?(result|resultat|results|rslt|report|rapport|value|findings?)?( ?\d+)?$/,
  count: anyOf(
    '(colony|colonies|cfu|ufc|numeration|denombrement), ^quantity$, ^quantitation$, ^growth$, (bacterial|viable) count, ^count',
  ),
  susceptibility: anyOf(
    '(susceptibility|susceptibilities|susceptibilite|susc|sensitivities|sensitivity|sensibilite|antibiogram|antibiogramme|mic)',
  ),
  antibody: anyOf(
    '(antibody|antibodies|anticorps|igg|igm|iga|serology|serologie|titer|titre), ab, anti, (immune|immunity|core|igra|quantiferon|interferon)',
  ),
  drugResistance: anyOf('(rifampin|rifampicin|isoniazid|macrolide|oseltamivir) (resistance|resistant)'),
  microbiology: anyOf(
    `(microbiology|microbiologie|bacteriology|virology|mycology|viral|virus|bacterial|bacteria|fungal|fungus|parasite|parasites),
     (pcr|naa|naat|taan|antigen|toxin|swab|gram|afb), (respiratory|resp|gastrointestinal|gi|enteric|meningitis|pneumonia) (panel|screen|multiplex)`,
  ),

  question: anyOf(
    `(history|previous|prior|exposure|exposed|vaccine|vaccinated|vaccination|symptom|symptoms|symptomatic|onset|travel),
     (pregnant|pregnancy|employed|resides|hospitalized|admitted|first test|reason|diagnosis|clinical|allergies|race|ethnicity|age)`,
  ),
  /** A question, even where it names an organism or a culture. */
  asksOfThePast: anyOf(
    '(^previous|^prior|^past|^history|^known|^reason|^suspected|^rule out), outbreak (organism|pathogen), contact with, (culture|test) type, (indicated|indication), ^reflex to culture$',
  ),
  control: anyOf(
    '(internal|positive|negative|process|processing|procedural|extraction|quality) control, ^control, ^controle, qc',
  ),
  microscopy: anyOf('(yeast|yeasts|levures|bacteria|trichomonas)'),
  stain: anyOf(
    `gram (stain|smear), direct (smear|exam|examination), ^gram$, (coloration|frottis) de? gram, (wbc|wbcs|pus|epithelial|polymorphs|pmn|pmns)`,
  ),
  /** These describe the specimen or the report, even where they name an organism. */
  about: anyOf(
    '(comment|comments|commentaire|note|notes|remark|remarque|disclaimer|source|origin|date|methodology), (^time|^method), (collection|collected|received|result|onset) time',
  ),
  aboutUnlessNamed: anyOf(
    `(site|method|status|statut|interpretation|description|specimen type|performed|performing|facility|laboratory|instrument|device),
     (name|state|zip|address|phone|physician|provider|signed|accession|id|number|sent|received|called|special requests|quality)`,
  ),
  source: anyOf('(source|specimen type|specimen description|echantillon), ^specimen$'),
  otherTest: anyOf(
    `(urinalysis|analyse de urine|dipstick|nitrite|nitrites|leukocyte|leukocytes|leucocytes|esterase|color|colour|appearance|clarity),
     (glucose|protein|ketones|bilirubin|urobilinogen|hemoglobin|occult|hcg|rbc|erythrocytes|casts|crystals|mucus|gravity|ph),
     (cbc|blood count|differential|chemistry|metabolic|electrolytes|creatinine|lipid|lipids|inr|a1c|tsh|thyroid|troponin|psa|prostate),
     (drug screen|toxicology|trough|x ray|xray|radiology|ultrasound|echocardiogram|ecg|ekg|pathology|cytology|vital signs|blood group),
     (type and screen|abo|rh|fit|immunochemical|calprotectin|sodium|potassium|urea|egfr|radiograph|ct scan|mri)`,
  ),
};

/** HL7's table 0074. LAB and the like say nothing either way. */
export const sections = {
  microbiology: ['MB', 'MCB', 'MYC', 'VR', 'BCT', 'PAR'],
  other: ['CH', 'HM', 'BG', 'BLB', 'RAD', 'RX', 'CT', 'NMR', 'RUS', 'EC', 'CP', 'SP', 'TX', 'PF', 'CUS'],
};
