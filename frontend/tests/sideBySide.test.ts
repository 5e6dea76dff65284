import { describe, expect, test } from "vitest";
import { frameBefore, framesOf, type Played, playedFrom } from "../src/features/playback/frames";
import { losingSeq, lossesOf, splitOf } from "../src/features/playback/gap";
import { momentsOf, verdictOf } from "../src/features/playback/gapWords";
import { layoutOf } from "../src/rules/deals";

/** Plays deal ms-1. An action takes a second, or the seconds that follow its colon. */
function played(log: string, fields: Partial<Played> = {}): Played {
  let at = 0;
  const actions = log.split(" ").map((each) => {
    const [action = "", seconds = "1"] = each.split(":");
    at += 1000 * Number(seconds);
    return { do: action, at };
  });
  const start = layoutOf("ms-1");
  const recording = { player: "Ana", game: null, won: true, held: false, start, actions };
  return { ...playedFrom(recording), ...fields };
}

const line = (moves: string, fields: Partial<Played> = {}) =>
  played(moves.replaceAll(/\S+/g, "$&:0"), { player: "The shortest win", ...fields });

const shown = (...games: Played[]) => framesOf(games).map(({ ms, seqs }) => `${ms}:${seqs}`);

describe("games on one clock", () => {
  test("one game is played at its own pace", () => {
    expect(shown(played("1a:2 2b:18 3c"))).toEqual(["0:0", "2000:1", "20000:2", "21000:3"]);
  });

  test("each action of either player is a step, even two at the same instant", () => {
    const frames = shown(played("1a 2b"), played("1a:0.5 2b:0"));
    expect(frames).toEqual(["0:0,0", "500:0,1", "500:0,2", "1000:1,2", "2000:2,2"]);
  });

  test("a bare line keeps level by the number of the move, and is then played to its end", () => {
    const frames = shown(played("1a undo 2b"), line("1a 2b 3c"));
    expect(frames).toEqual(["0:0,0", "1000:1,1", "2000:2,0", "3000:3,1", "3900:3,2", "4800:3,3"]);
  });

  test("a moment is shown from just before its move", () => {
    const frames = framesOf([played("1a 2b:5"), played("1a:2 2b 3c")]);
    expect(frames[frameBefore(frames, 0, 2)]?.seqs).toEqual([1, 3]);
  });
});

describe("where paths split", () => {
  test("it is at the first move that leaves other cards, whichever cells were used", () => {
    expect(splitOf([played("1a 2b 3c"), played("1d 2a 4b")])).toEqual({ depth: 2, seqs: [2, 2] });
  });

  test("a move that was taken back is no split", () => {
    expect(splitOf([played("4a undo 1a 2b"), played("1a 3b")])).toEqual({ depth: 1, seqs: [3, 1] });
  });

  test("a game that only stopped sooner has not split from the other", () => {
    expect(splitOf([played("1a 2b"), played("1a")])).toBeNull();
  });
});

describe("where the gap arose", () => {
  const steady = played("1a 2b 3c", { needed: [3, 2, 1, 0] });
  const said = (own: Played, other = steady) => momentsOf([own, other]).map(({ label }) => label);

  test("a pause is blamed on the move that ended it", () => {
    const own = played("1a 2b:19 3c", { mine: true, needed: [3, 2, 1, 0] });
    expect(verdictOf([own, steady])).toBe("Ana was 18 s faster.");
    expect(said(own)).toEqual([
      "You lost 18 s at move 2, thinking before you moved the 9 of clubs.",
    ]);
  });

  test("a pause is not blamed for more than it took", () => {
    const own = played("1a 4b:4 undo:4 2b:19 3c", { mine: true, needed: [3, 2, 3, 2, 1, 0] });
    expect(said(own)[0]).toMatch("You lost 19 s at move 2, thinking");
  });

  test("a detour is blamed on the move that began it", () => {
    const own = played("1a 4b:3 5c:3 3d:3", { mine: true, needed: [3, 2, 3, 2, 0] });
    expect(said(own)).toEqual(["You lost 7.0 s around move 2, where you parked the 6 of hearts."]);
  });

  test("within a detour, the move that set the game furthest back is blamed", () => {
    const own = played("1a 4b:2 5c:2 3d:2", { mine: true, needed: [3, 2, 2, 4, 0] });
    expect(lossesOf(own, steady)[0]).toMatchObject({ seq: 3, amount: 4000, alike: 1 });
  });

  test("moves that were taken back are named as such, even before either game is graded", () => {
    const other = played("1a 4b:2 5c:2 undo:2 undo:2 2b 3c", { player: "Ben" });
    expect(said(played("1a 2b 3c"), other)).toEqual([
      "Ben lost 8.0 s from move 2, on a way that was taken back.",
    ]);
  });

  test("a move that was kept is not among those taken back", () => {
    const own = played("1a 4b 5c:3 undo:3 2c 3d", { mine: true, needed: [3, 2, 2, 3, 2, 1, 0] });
    expect(said(own)).toEqual(["You lost 7.0 s from move 3, on a way that you took back."]);
  });

  test("the losses and gains of a win add up to the gap", () => {
    const own = played("1a:7 4b:0.2 undo:4 2b:0.1 3c:9 4d", { needed: [5, 4, 5, 4, 2, 3, 0] });
    const amounts = lossesOf(own, steady).map(({ amount }) => amount);
    expect(amounts.reduce((sum, each) => sum + each)).toBeCloseTo(21_300 - 3000);
  });

  test("beside a bare line, the gap is in moves", () => {
    const own = played("1a 4b undo 5b undo 2b 3c", {
      mine: true,
      needed: [3, 2, 3, 2, 3, 2, 1, 0],
    });
    const shortest = line("1a 2b 3c", { needed: [3, 2, 1, 0] });
    expect(verdictOf([own, shortest])).toBe("The shortest win took 2 moves fewer.");
    expect(said(own, shortest)).toEqual([
      "You lost 2 moves from move 2, on a way that you took back.",
    ]);
  });

  test("a game that was lost says where, unless an undo brought it back", () => {
    const lost = played("1a 2b 3c", { mine: true, won: false, needed: [3, 2, "lost", "lost"] });
    expect(verdictOf([lost, steady])).toBe("Only Ana won.");
    expect(verdictOf([lost, line("1a 2b 3c")])).toBe("This deal can be won in 3 moves.");
    expect(said(lost)).toEqual(["You had no win left after move 2, at 0:02."]);
    expect(losingSeq(played("1a 2b undo", { needed: [3, 2, "lost", 2] }))).toBeUndefined();
  });
});
