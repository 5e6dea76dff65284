import { offline } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import { Loaded } from "../../ui/Loaded";
import { withWords } from "../../words/messages";

const fetchHelp = () => withWords(import("./HelpText")).catch(() => Promise.reject(offline()));

/** The table uses this, so that its first deal does not wait for the help and its pictures. */
export function LazyHelp() {
  const help = useLoad(fetchHelp, []);
  // A browser does not try a failed import again.
  const from = { ...help, reload: () => location.reload() };
  return <Loaded from={from}>{({ HelpText }) => <HelpText />}</Loaded>;
}
