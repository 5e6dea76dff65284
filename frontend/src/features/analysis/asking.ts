import { api, call } from "../../net/api";
import { answered } from "../../net/games";
import type { Shapes } from "../../net/types";

export type Analysis = Shapes["Analysis"];
export type Reading = Shapes["Reading"];

export const read = (body: Shapes["ToRead"]) =>
  call(api.POST("/api/v1/analysis/reading/", { body }));

export async function analyse(body: Shapes["ToAnalyse"]): Promise<Analysis> {
  const ask = () => call(api.POST("/api/v1/analysis/", { body }));
  return answered(await ask(), ask);
}
