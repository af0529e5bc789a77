import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../../api/http";
import { useMe } from "../../player/session";
import { MY_ROOMS_PATH } from "../../room/paths";

/** Shown only to somebody who has a room. */
export function MyRoomsLink() {
  const me = useMe();
  const { data } = useQuery({
    queryKey: ["has rooms", me?.id],
    queryFn: () => request("GET", "/me/rooms", { query: { limit: 1 } }),
    enabled: !!me,
  });
  return (
    !!data?.items.length && (
      <Link href={MY_ROOMS_PATH} className="centred">
        My rooms
      </Link>
    )
  );
}
