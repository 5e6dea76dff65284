import { t } from "../../words/messages";

export const parLabel = (par: number, isProved: boolean): string =>
  isProved ? t("Par {par}, proved", { par }) : t("Par {par}, best found", { par });

export const parSentence = (par: number, isProved: boolean): string =>
  isProved ? t("Par is {par}, proved.", { par }) : t("Par is {par}, best found.", { par });
