import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { api, call, offline } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import type { Loading } from "../../ui/Loaded";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { withWords } from "../../words/messages";

const openedAt = location.pathname;

type PropsOf<Part> = Part extends (props: infer Props) => unknown ? Props & object : never;

/** A frame shows the waiting and any error. */
type Frame = <T>(props: {
  from: Loading<T>;
  children(data: T): ComponentChildren;
}) => ComponentChildren;

/**
 * Returns a function that names a screen of a module, which is fetched when it is first shown.
 * For a part of a screen, give `Loaded` as the frame.
 */
export function lazyFrom<Module>(load: () => Promise<Module>, Frame: Frame = LoadedScreen) {
  const loaded = signal<Module | undefined>(undefined);

  async function fetchModule(): Promise<void> {
    try {
      loaded.value = await withWords(load());
    } catch {
      if (location.pathname === openedAt) throw offline();
      // If the server answers, a new release has replaced the file, and a reload brings that release.
      await call(api.GET("/api/v1/me/"));
      location.reload();
    }
  }

  return <Name extends keyof Module>(name: Name): FunctionComponent<PropsOf<Module[Name]>> =>
    (props) => {
      const { problem } = useLoad(fetchModule, []);
      const Screen = loaded.value?.[name] as FunctionComponent | undefined;
      // A browser does not try a failed import again.
      const from = { data: Screen, problem, reload: () => location.reload() };
      return <Frame from={from}>{(Found) => <Found {...props} />}</Frame>;
    };
}
