import type { Shapes } from "../../net/types";
import { t } from "../../words/messages";

export const deviceName = ({ browser, system }: Shapes["Device"]): string =>
  browser && system
    ? t("{browser} on {system}", { browser, system })
    : (browser ?? system ?? t("Unnamed device"));
