import { Route, Switch } from "wouter";
import { Home } from "../home/Home";
import { SharedBoard } from "../home/SharedBoard";
import { modeOf } from "../options/newGame";
import { Invitation } from "../room/Invitation";
import { Notice } from "../ui/Notice";
import { pageOnDemand } from "../ui/onDemand";
import { GamePage } from "./GamePage";

const HowToPlay = pageOnDemand(async () => (await import("../help/HowToPlay")).HowToPlay);
const Lobby = pageOnDemand(async () => (await import("../lobby/Lobby")).Lobby);
const QuickMatch = pageOnDemand(async () => (await import("../quick/QuickMatch")).QuickMatch);
const MyProfile = pageOnDemand(async () => (await import("../profile/ProfilePage")).MyProfile);
const ProfilePage = pageOnDemand(async () => (await import("../profile/ProfilePage")).ProfilePage);
const Leaderboards = pageOnDemand(
  async () => (await import("../leaders/Leaderboards")).Leaderboards,
);
const SignIn = pageOnDemand(async () => (await import("../account/SignIn")).SignIn);
const SignUp = pageOnDemand(async () => (await import("../account/SignUp")).SignUp);
const Recover = pageOnDemand(async () => (await import("../account/Recover")).Recover);
const Account = pageOnDemand(async () => (await import("../account/Account")).Account);
const DailyPage = pageOnDemand(async () => (await import("../daily/DailyPage")).DailyPage);
const ChallengePage = pageOnDemand(
  async () => (await import("../challenge/ChallengePage")).ChallengePage,
);
const SolverPage = pageOnDemand(async () => (await import("../solver/SolverPage")).SolverPage);
const BigScreen = pageOnDemand(async () => (await import("../screen/BigScreen")).BigScreen);
const PrintPage = pageOnDemand(async () => (await import("../print/PrintPage")).PrintPage);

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
