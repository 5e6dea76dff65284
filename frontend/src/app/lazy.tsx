import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { api, call, offline } from "../net/api";
import { useLoad } from "../net/useLoad";
import { LoadedScreen } from "../ui/LoadedScreen";

type Pages = typeof import("./lazyPages");

const pages = signal<Pages | undefined>(undefined);

const openedAt = location.pathname;

async function fetchPages(): Promise<void> {
  try {
    pages.value = await import("./lazyPages");
  } catch {
    if (location.pathname === openedAt) throw offline();
    // If the server answers, a new release has replaced the file, and a reload brings that release.
    await call(api.GET("/api/v1/me/"));
    location.reload();
  }
}

/** One of `lazyPages`. */
export function lazy(name: keyof Pages): FunctionComponent {
  return (props) => {
    const { problem } = useLoad(fetchPages, []);
    const Page = pages.value?.[name] as FunctionComponent | undefined;
    // A browser does not try a failed import again.
    const from = { data: Page, problem, reload: () => location.reload() };
    return <LoadedScreen from={from}>{(Found) => <Found {...props} />}</LoadedScreen>;
  };
}
