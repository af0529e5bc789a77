import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { encode } from "uqr";

/** Cameras want this many blank modules around a code. */
const QUIET_ZONE = 4;

export function QrCode({ link, label }: { link: string; label?: string }) {
  const { size, outline } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, outline: squares.join("") };
  }, [link]);
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label ?? t`QR code of ${link}`}
    >
      <path d={outline} shapeRendering="crispEdges" />
    </svg>
  );
}
