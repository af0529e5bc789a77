import { memo } from "react";

const ICON_PATHS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8.5 5v14M15.5 5v14",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18.5 14.8a6 6 0 0 1 3 5.2",
  person: "M12 11.5a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4.5 20.5a7.5 6 0 0 1 15 0",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2",
  bolt: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  eye: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5",
  turn: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  ghost: "M5 20.5V10.5a7 7 0 0 1 14 0v10l-3.5-2.5-3.5 2.5L8.5 18zM9.5 10v1.5M14.5 10v1.5",
  target: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 12v.1",
  flame:
    "M12 21a6.5 6.5 0 0 0 6.5-6.5C18.5 10 15 8 13.5 3 10.5 5 9.5 8 9.8 11 8.6 10.6 8 9.8 7.6 8.8 6.3 10.3 5.5 12.3 5.5 14.5A6.5 6.5 0 0 0 12 21",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  home: "M4 11l8-7 8 7M6 9.5V20h12V9.5",
  forward: "M9.5 5.5L16 12l-6.5 6.5",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  back: "M14.5 5.5L8 12l6.5 6.5",
  plus: "M12 5v14M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  notice: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7.5v5M12 16.3v.2",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.6M12 16.6v.2",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9a4.5 4.5 0 0 1 0 6M18.7 6a8.5 8.5 0 0 1 0 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16.5 9.5l5 5M21.5 9.5l-5 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  sun: "M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
};

export type IconName = keyof typeof ICON_PATHS;

export const Icon = memo(function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} fill={name === "play" ? "currentColor" : undefined} />
    </svg>
  );
});
