import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";

/** Replaces the address, so that Back does not come through here again. */
export function Redirect({ to }: { to: string }) {
  const { route } = useLocation();
  useEffect(() => route(to, true), [to]);
  return null;
}
