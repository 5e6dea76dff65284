import { useState } from "preact/hooks";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";

interface Props {
  label: string;
  action: string;
  initial?: string;
  onSubmit(name: string): Promise<unknown>;
}

export function NameForm({ label, action, initial = "", onSubmit }: Props) {
  const [name, setName] = useState(initial);
  const { run, problem } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => onSubmit(name));
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        {label}
        <input
          required
          maxLength={60}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <ProblemNote problem={problem} />
      <button type="submit">{action}</button>
    </form>
  );
}
