import { ChevronRight, type LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  href: string;
  title: string;
  children: string;
}

/** Home lists each thing that waits for the player as one of these. */
export function AgendaLink({ icon: Icon, href, title, children }: Props) {
  return (
    <a class="panel" href={href}>
      <Icon />
      <span>
        <bdi>{title}</bdi> <span class="aside">{children}</span>
      </span>
      <ChevronRight />
    </a>
  );
}
