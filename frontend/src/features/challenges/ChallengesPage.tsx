import { CircleDashed, Flag, History, Swords, Trophy } from "lucide-preact";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { useChoice, useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { LinkButton, Segments } from "../../ui/controls";
import { clock, count, dayAndTime, withCells } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { POLL_MS } from "../daily/day";
import { isFaster } from "./faster";

type Side = "sent" | "received";
type Listed = Shapes["ListedChallenge"];

const timeOf = ({ elapsed_ms, assisted }: Shapes["Result"]) =>
  `${clock(elapsed_ms)}${assisted ? " with help" : ""}`;

function ofSent({ sender, reply, answers }: Listed) {
  const own = `You ${timeOf(sender)}`;
  if (!reply) return { icon: <CircleDashed />, text: `${own}. No answer yet.` };
  const which = answers && answers > 1 ? `Best of ${count(answers, "answer")}` : "Answer";
  const icon = isFaster(sender, reply) ? <Trophy class="won" /> : <Swords />;
  return { icon, text: `${own}. ${which}: ${reply.player} ${timeOf(reply)}.` };
}

function ofReceived({ sender, reply }: Listed) {
  const theirs = `${sender.player} ${timeOf(sender)}`;
  if (reply?.final) return { icon: <Flag />, text: `${theirs}. You resigned.` };
  if (!reply?.won) return { icon: <CircleDashed />, text: `${theirs}. You have not won it yet.` };
  const icon = isFaster(reply, sender) ? <Trophy class="won" /> : <Swords />;
  return { icon, text: `${theirs}. You ${timeOf(reply)}.` };
}

function Entry({ challenge, side }: { challenge: Listed; side: Side }) {
  const { icon, text } = side === "sent" ? ofSent(challenge) : ofReceived(challenge);
  return (
    <li>
      <a href={`/challenge/${challenge.id}`}>
        {icon}
        <span>
          Deal {challenge.deal}
          {withCells(challenge.cells)}
          <span class="aside">{text}</span>
          <span class="aside">{dayAndTime(challenge.at)}</span>
        </span>
      </a>
    </li>
  );
}

function Nothing({ side }: { side: Side }) {
  return (
    <Empty>
      {side === "sent" ? (
        <>
          <p>You have sent none yet. Open a game that you won, and choose “Challenge a friend”.</p>
          <LinkButton icon={History} label="Your wins" href="/history?status=won" />
        </>
      ) : (
        <p>A friend’s challenge is listed here once you open their link and take it up.</p>
      )}
    </Empty>
  );
}

function List({ side }: { side: Side }) {
  const [cursors, setCursors] = useCursors();
  const query = { side, cursor: cursors.at(-1), limit: 20 };
  const read = () => call(api.GET("/api/v1/challenges/", { params: { query } }));
  const list = useLive({ read, expiresInMs: () => POLL_MS }, [query]);
  const following = cursorIn(list.data?.next);
  return (
    <>
      <StaleNote from={list} />
      <Loaded from={list}>
        {({ results }) =>
          results.length ? (
            <ul class="list">
              {results.map((challenge) => (
                <Entry key={challenge.id} challenge={challenge} side={side} />
              ))}
            </ul>
          ) : (
            <Nothing side={side} />
          )
        }
      </Loaded>
      <CursorPager cursors={cursors} onChange={setCursors} following={following} />
    </>
  );
}

const SIDES: [Side, string][] = [
  ["sent", "Sent"],
  ["received", "Received"],
];

export function ChallengesPage() {
  const [side, setSide] = useChoice("side", SIDES);
  return (
    <Page title="Challenges" narrow>
      <section class="panel">
        <header>
          <h1>Challenges</h1>
          <Segments
            label="Which"
            options={SIDES}
            value={side}
            onChange={(chosen) => setSide(chosen, [])}
          />
        </header>
        <List key={side} side={side} />
      </section>
    </Page>
  );
}
