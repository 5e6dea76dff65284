import { Switch } from "../../ui/controls";
import { type Preferences, prefer, preferences } from "../../ui/preferences";

type OnOrOff = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

interface Props {
  name: OnOrOff;
  label: string;
  aside?: string;
}

export function PreferenceSwitch({ name, ...words }: Props) {
  return (
    <Switch {...words} on={preferences.value[name]} onChange={(on) => prefer({ [name]: on })} />
  );
}
