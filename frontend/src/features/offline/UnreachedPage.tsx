import { offline } from "../../net/api";
import { LoadedScreen } from "../../ui/LoadedScreen";

/** This stands in place of a page that only the server can draw. */
export function UnreachedPage() {
  const from = { problem: offline(), reload: () => location.reload() };
  return <LoadedScreen from={from}>{() => null}</LoadedScreen>;
}
