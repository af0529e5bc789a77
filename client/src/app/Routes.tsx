import { Route, Switch } from "wouter";
import { GamePage } from "../pages/game/GamePage";
import { Home } from "../pages/home/Home";
import { Invitation } from "../pages/invitation/Invitation";
import { SharedBoard } from "../pages/shared-board/SharedBoard";
import { modeOf } from "../settings/newGame";
import { Notice } from "../ui/Notice";
import { pageOnDemand } from "../ui/onDemand";

const HowToPlay = pageOnDemand(
  async () => (await import("../pages/how-to-play/HowToPlay")).HowToPlay,
);
const Lobby = pageOnDemand(async () => (await import("../pages/lobby/Lobby")).Lobby);
const QuickMatch = pageOnDemand(
  async () => (await import("../pages/quick-match/QuickMatch")).QuickMatch,
);
const MyProfile = pageOnDemand(
  async () => (await import("../pages/profile/ProfilePage")).MyProfile,
);
const ProfilePage = pageOnDemand(
  async () => (await import("../pages/profile/ProfilePage")).ProfilePage,
);
const Leaderboards = pageOnDemand(
  async () => (await import("../pages/leaderboards/Leaderboards")).Leaderboards,
);
const SignIn = pageOnDemand(async () => (await import("../pages/sign-in/SignIn")).SignIn);
const SignUp = pageOnDemand(async () => (await import("../pages/sign-up/SignUp")).SignUp);
const Recover = pageOnDemand(async () => (await import("../pages/recover/Recover")).Recover);
const Account = pageOnDemand(async () => (await import("../pages/account/Account")).Account);
const DailyPage = pageOnDemand(async () => (await import("../pages/daily/DailyPage")).DailyPage);
const ChallengePage = pageOnDemand(
  async () => (await import("../pages/challenge/ChallengePage")).ChallengePage,
);
const SolverPage = pageOnDemand(
  async () => (await import("../pages/solver/SolverPage")).SolverPage,
);
const BigScreen = pageOnDemand(
  async () => (await import("../pages/big-screen/BigScreen")).BigScreen,
);
const PrintPage = pageOnDemand(async () => (await import("../pages/print/PrintPage")).PrintPage);

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/lobby" component={Lobby} />
      <Route path="/how-to-play" component={HowToPlay} />
      <Route path="/quick/:mode">{(params) => <QuickMatch mode={modeOf(params)} />}</Route>
      <Route path="/me" component={MyProfile} />
      <Route path="/p/:id">{({ id }) => <ProfilePage id={id} />}</Route>
      <Route path="/leaderboards" component={Leaderboards} />
      <Route path="/sign-in" component={SignIn} />
      <Route path="/sign-up" component={SignUp} />
      <Route path="/recover" component={Recover} />
      <Route path="/account" component={Account} />
      <Route path="/daily" component={DailyPage} />
      <Route path="/c/:id">{({ id }) => <ChallengePage id={id} />}</Route>
      <Route path="/solver" component={SolverPage} />
      <Route path="/print" component={PrintPage} />
      <Route path="/screen/:code">{({ code }) => <BigScreen code={code} />}</Route>
      <Route path="/play" component={SharedBoard} />
      <Route path="/g/:id">{({ id }) => <GamePage id={id} />}</Route>
      <Route path="/r/:code">{({ code }) => <Invitation code={code} />}</Route>
      <Route>
        <Notice title="No page here">Check the link, or start from the menu.</Notice>
      </Route>
    </Switch>
  );
}
