import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import { request } from "../../api/http";
import { useLanguages } from "../../api/languages";
import { boardText, type Tiles } from "../../board/geometry";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { isPupil, useMe } from "../../player/session";
import { ENGLISH, myLanguage, useLinkedLanguage } from "../../settings/boardLanguage";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { LanguageSelect } from "../../ui/LanguageSelect";
import { Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Solution } from "./Solution";
import { SIDES } from "./sides";
import { TileGrid } from "./TileGrid";
import "./solver.css";

const SIZES = SIDES.map((side): [string, string] => [`${side}×${side}`, `${side}×${side}`]);

function blank(side: number): Tiles {
  return Array.from({ length: side }, () => Array<string>(side).fill(""));
}

/** The board is in the address, so a solution can be linked to, and Back returns to the grid. */
export function SolverPage() {
  useTitle(t`Solver`);
  const me = useMe();
  const family = isPupil(me);
  const [params, setParams] = useSearchParams();
  const board = params.get("board");
  // A link to a board is in English unless it says otherwise.
  const [language, setLanguage] = useLinkedLanguage(board ? ENGLISH : undefined);
  const alphabet = useLanguages()?.find(({ code }) => code === language)?.alphabet;
  const [tiles, setTiles] = usePageState("tiles", blank(4));
  const { data, error, isLoading, refetch } = useQuery({
    queryKey: ["solution", board, language, family],
    queryFn: () =>
      request("POST", "/solve", { body: { board: board ?? "", language, grades: true, family } }),
    enabled: !!board && me !== undefined,
    staleTime: Infinity,
  });
  const solve = (text: string) =>
    text === board
      ? refetch()
      : setParams({ board: text, ...(language !== ENGLISH && { language }) });

  if (data) {
    const edit = () => {
      setTiles(data.board);
      setParams(language === myLanguage() ? {} : { language });
    };
    return <Solution key={board} solution={data} language={language} onEdit={edit} />;
  }
  if ((isLoading || (board && me === undefined)) && !tiles.flat().some(Boolean)) return <Loading />;
  const empty = tiles.flat().filter((tile) => !tile).length;
  return (
    <form
      className="stack solver"
      onSubmit={(event) => {
        event.preventDefault();
        solve(boardText(tiles));
      }}
    >
      <div className="stack centred solver-pitch">
        <h1>
          <Trans>Solver</Trans>
        </h1>
        <p className="soft">
          <Trans>Type or paste a board, and see every word on it.</Trans>
        </p>
      </div>
      <Choice
        legend={t`Board size`}
        hideLegend
        choices={SIZES}
        value={`${tiles.length}×${tiles[0]?.length}`}
        onChange={(size) => setTiles(blank(Number.parseInt(size, 10)))}
      />
      <TileGrid tiles={tiles} alphabet={alphabet} onChange={setTiles} onPaste={solve} />
      <p className="centred soft small">
        {alphabet?.includes("q") === false
          ? t`# is a blocked tile.`
          : t`Q is the Qu tile, and # is a blocked one.`}
      </p>
      <LanguageSelect value={language} onChange={setLanguage} />
      <Problem error={error} />
      <Button type="submit" look="primary large" disabled={empty > 0 || isLoading}>
        {empty > 0
          ? plural(empty, { one: "# tile to go", other: "# tiles to go" })
          : t`Find the words`}
      </Button>
    </form>
  );
}
