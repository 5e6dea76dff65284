/** The suits and the court, drawn once. Cards refer to them, and lend them their colour. */

const INK = "#33241c";
const GOLD = "#dfa93f";
const FUR = "#fffdf6";
const SKIN = "#f3cba5";
const PINE = "#3c6b4f";

function Face() {
  return (
    <>
      <path d="M24 30c0-14 24-14 24 0v7c0 8-5 13-12 13s-12-5-12-13z" fill={SKIN} />
      <g stroke="none">
        <circle cx="28.2" cy="39.5" r="2.7" fill="#e8957f" opacity=".65" />
        <circle cx="43.8" cy="39.5" r="2.7" fill="#e8957f" opacity=".65" />
        <circle cx="31" cy="34.5" r="1.35" fill={INK} />
        <circle cx="41" cy="34.5" r="1.35" fill={INK} />
      </g>
      <path d="M28.5 31.4q2.5-1.5 5 0M38.5 31.4q2.5-1.5 5 0M36.3 35l1 4.3h-2.2" fill="none" />
    </>
  );
}

function Berries({ at }: { at: [number, number][] }) {
  return (
    <>
      {at.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="2.5" fill={FUR} />
      ))}
    </>
  );
}

function King() {
  return (
    <g id="court-K">
      <path d="M3 84c0-21 10-31 33-33 23 2 33 12 33 33z" fill="currentColor" />
      <path d="M28 60h16v24H28z" fill={GOLD} />
      <path d="M28 70l8 5 8-5M28 76l8 5 8-5" fill="none" />
      <path d="M8 64c3-9 12-14 28-15 16 1 25 6 28 15-4 5-12 6-18 4H26c-6 2-14 1-18-4z" fill={FUR} />
      <path d="M15 61v3M21 57v3M22 64v2M57 61v3M51 57v3M50 64v2" stroke-width="1.6" />
      <path d="M23 24c-5 7-6 17-2 24h30c4-7 3-17-2-24z" fill="#d9d4cb" />
      <Face />
      <path
        d="M23.5 38c-2 14 4 24 12.5 29 8.5-5 14.5-15 12.5-29-2 5-6 5-12.5 4-6.5 1-10.5 1-12.5-4z"
        fill="#ece8df"
      />
      <path d="M36 41.5c-4-1.5-7 1-9 4 4 1.5 7 .5 9-1.5 2 2 5 3 9 1.5-2-3-5-5.5-9-4z" fill={FUR} />
      <path d="M33.5 47.5q2.5 1.6 5 0M31 52q1 5 3 8M41 52q-1 5-3 8" fill="none" />
      <path d="M22.5 25L19 9l9.5 7L36 5l7.5 11L53 9l-3.5 16z" fill={GOLD} />
      <path d="M22 22.5h28v5H22z" fill="currentColor" />
      <Berries
        at={[
          [19, 8],
          [36, 4.5],
          [53, 8],
        ]}
      />
    </g>
  );
}

function Queen() {
  return (
    <g id="court-Q">
      <path d="M21 31c0-19 30-19 30 0 0 9 5 15 3 26H18c-2-11 3-17 3-26z" fill="#a4552b" />
      <path d="M6 84c0-18 9-27 30-30 21 3 30 12 30 30z" fill="currentColor" />
      <path d="M31.5 46v8l-7 3c2 11 21 11 23 0l-7-3v-8z" fill={SKIN} />
      <path d="M24.5 56c2 12 21 12 23 0l6 2.5C50 76 22 76 18.5 58.5z" fill={FUR} />
      <path d="M32 72l-3 12h14l-3-12z" fill={GOLD} />
      <path d="M32 76l9 5M40 76l-9 5" fill="none" />
      <Face />
      <path d="M32.8 43.4q3.2-1 6.4 0-3.2 3.6-6.4 0z" fill="#c2403f" stroke="none" />
      <path d="M23 35c-3-20 29-20 26 0-6-2-11-6-13-10-2 4-7 8-13 10z" fill="#a4552b" />
      <path d="M25 22l-2-10 7.5 4.5L36 8l5.5 8.5L49 12l-2 10q-11-4-22 0z" fill={GOLD} />
      <Berries
        at={[
          [23, 11],
          [36, 7],
          [49, 11],
        ]}
      />
      <path d="M60 80c-1-12 0-21 2-31" fill="none" />
      <path d="M60.5 61c-5-1-7-5-7-9 5 1 7 4 7 9zM61 57c5 0 8-3 8-7-5 0-7 3-8 7z" fill={PINE} />
      <Berries
        at={[
          [60, 46],
          [64.5, 44.5],
          [61.5, 41.5],
        ]}
      />
      <ellipse cx="59.5" cy="76" rx="4.5" ry="4" fill={SKIN} />
    </g>
  );
}

function Jack() {
  return (
    <g id="court-J">
      <path d="M5 84c0-18 9-27 31-30 22 3 31 12 31 30z" fill="currentColor" />
      <path
        d="M9.5 72l4.5-4 4.5 4 4.5-4 4.5 4 4.5-4 4.5 4 4.5-4 4.5 4 4.5-4 4.5 4 4.5-4 3.5 4M7 79h58"
        fill="none"
        stroke={FUR}
        stroke-width="1.8"
      />
      <path d="M22.5 27c-3 6-3 13 1 17h25c4-4 4-11 1-17z" fill="#c98a3a" />
      <Face />
      <path d="M32 43q4 3.4 8 0" fill="none" />
      <path d="M42 55l2 24h10l-3-26z" fill={PINE} />
      <path d="M43.5 69h9M44 74h9" stroke={FUR} stroke-width="1.6" />
      <path d="M22 47c8 5 20 5 28 0l2.5 8c-9 6-24 6-33 0z" fill={PINE} />
      <path d="M23 24c-1-15 10-21 22-17 7 2 12 7 13 14l-7-3-2 6z" fill="currentColor" />
      <path d="M27 17l3-3 3 3 3-3 3 3 3-3 3 3" fill="none" stroke={GOLD} stroke-width="1.5" />
      <rect x="21" y="21" width="30" height="7.5" rx="3.5" fill={FUR} />
      <circle cx="58.5" cy="23.5" r="4.6" fill={FUR} />
    </g>
  );
}

export function Artwork() {
  return (
    <svg class="unseen" aria-hidden="true">
      <defs>
        <path
          id="suit-H"
          d="M0 10C-3 5.5-9.5 1.5-9.5-4c0-6.5 7.5-7.5 9.5-1.5 2-6 9.5-5 9.5 1.5C9.5 1.5 3 5.5 0 10z"
        />
        <path id="suit-D" d="M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5z" />
        <path
          id="suit-S"
          d="M0-10.5C3-6 9-2.5 9 2.2c0 5-6 5.8-8.1 2.2C1 7 2 9 3.6 10h-7.2C-2 9-1 7-.9 4.4-3 8-9 7.2-9 2.2-9-2.5-3-6 0-10.5z"
        />
        <path
          id="suit-C"
          d="M-1.8-1.3a4.5 4.5 0 1 1 3.6 0l.2.4a4.5 4.5 0 1 1-1.1 4C1 6.5 2 9 3.6 10h-7.2C-2 9-1 6.5-.9 3.1a4.5 4.5 0 1 1-1.1-4z"
        />
        <King />
        <Queen />
        <Jack />
      </defs>
    </svg>
  );
}
