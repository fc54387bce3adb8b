export { generateChart, regenerateChart, sendMessage } from './chart-commands';
export { drawChart } from './draw';
export { chartHistory, viewChart } from './saved-chart';
export { assistantWords } from './words';
