import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { api, call, offline } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import { LoadedScreen } from "../../ui/LoadedScreen";

const openedAt = location.pathname;

/** Returns a function that names a screen of a module, which is fetched when it is first shown. */
export function lazyFrom<Module>(load: () => Promise<Module>) {
  const loaded = signal<Module | undefined>(undefined);

  async function fetchModule(): Promise<void> {
    try {
      loaded.value = await load();
    } catch {
      if (location.pathname === openedAt) throw offline();
      // If the server answers, a new release has replaced the file, and a reload brings that release.
      await call(api.GET("/api/v1/me/"));
      location.reload();
    }
  }

  return (name: keyof Module): FunctionComponent =>
    (props) => {
      const { problem } = useLoad(fetchModule, []);
      const Screen = loaded.value?.[name] as FunctionComponent | undefined;
      // A browser does not try a failed import again.
      const from = { data: Screen, problem, reload: () => location.reload() };
      return <LoadedScreen from={from}>{(Found) => <Found {...props} />}</LoadedScreen>;
    };
}
