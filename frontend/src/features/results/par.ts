/** Such as "31, proved", to follow the word "par". */
export const parWords = (par: number, isProved: boolean): string =>
  `${par}, ${isProved ? "proved" : "best found"}`;
