import { Link } from "wouter";
import { LIVE_PATH } from "../../game/navigation";

/** Only a link: Home asks the server nothing about Live. */
export function LiveCard() {
  return (
    <Link href={LIVE_PATH} className="card home-live">
      <strong>Live</strong> <span className="soft small">Join in now</span>
    </Link>
  );
}
