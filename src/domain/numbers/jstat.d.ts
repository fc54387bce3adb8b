declare module 'jstat' {
  const jStat: { gamma: { inv(chance: number, shape: number, scale: number): number } };
  export default jStat;
}
