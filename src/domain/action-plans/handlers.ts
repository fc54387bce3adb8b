export { addDeficiency, deleteDeficiency, updateDeficiency } from './deficiency-commands';
export { draftFromTemplates } from './draft';
export { createPlan, deletePlan, updatePlan } from './plan-commands';
export { getPlan, searchPlans } from './plan-queries';
export { planReport } from './plan-report';
export { complianceWords } from './words';
