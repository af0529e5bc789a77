import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Route, Switch, useLocation } from "wouter";
import { NotForPupils } from "../features/groups/lazy";
import { GamePage } from "../pages/game/GamePage";
import { HomePage } from "../pages/home/HomePage";
import { InvitationPage } from "../pages/invitation/InvitationPage";
import { SharedBoardPage } from "../pages/shared-board/SharedBoardPage";
import { isPupil, useMe } from "../player/session";
import { modeOf } from "../settings/newGame";
import { Notice } from "../ui/Notice";
import { pageOnDemand } from "../ui/onDemand";

const HowToPlayPage = pageOnDemand(
  async () => (await import("../pages/how-to-play/HowToPlayPage")).HowToPlayPage,
);
const LobbyPage = pageOnDemand(async () => (await import("../pages/lobby/LobbyPage")).LobbyPage);
const QuickMatchPage = pageOnDemand(
  async () => (await import("../pages/quick-match/QuickMatchPage")).QuickMatchPage,
);
const MyProfilePage = pageOnDemand(
  async () => (await import("../pages/profile/ProfilePage")).MyProfilePage,
);
const ProfilePage = pageOnDemand(
  async () => (await import("../pages/profile/ProfilePage")).ProfilePage,
);
const LeaderboardsPage = pageOnDemand(
  async () => (await import("../pages/leaderboards/LeaderboardsPage")).LeaderboardsPage,
);
const SignInPage = pageOnDemand(
  async () => (await import("../pages/sign-in/SignInPage")).SignInPage,
);
const SignUpPage = pageOnDemand(
  async () => (await import("../pages/sign-up/SignUpPage")).SignUpPage,
);
const RecoverPage = pageOnDemand(
  async () => (await import("../pages/recover/RecoverPage")).RecoverPage,
);
const AccountPage = pageOnDemand(
  async () => (await import("../pages/account/AccountPage")).AccountPage,
);
const DailyPage = pageOnDemand(async () => (await import("../pages/daily/DailyPage")).DailyPage);
const LivePage = pageOnDemand(async () => (await import("../pages/live/LivePage")).LivePage);
const ChallengePage = pageOnDemand(
  async () => (await import("../pages/challenge/ChallengePage")).ChallengePage,
);
const SolverPage = pageOnDemand(
  async () => (await import("../pages/solver/SolverPage")).SolverPage,
);
const BigScreenPage = pageOnDemand(
  async () => (await import("../pages/big-screen/BigScreenPage")).BigScreenPage,
);
const MyRoomsPage = pageOnDemand(
  async () => (await import("../pages/my-rooms/MyRoomsPage")).MyRoomsPage,
);
const RoomPage = pageOnDemand(async () => (await import("../pages/room/RoomPage")).RoomPage);
const PrintPage = pageOnDemand(async () => (await import("../pages/print/PrintPage")).PrintPage);
const MyListsPage = pageOnDemand(
  async () => (await import("../pages/my-lists/MyListsPage")).MyListsPage,
);
const ListPage = pageOnDemand(async () => (await import("../pages/my-lists/ListPage")).ListPage);
const GroupsPage = pageOnDemand(
  async () => (await import("../pages/groups/GroupsPage")).GroupsPage,
);
const GroupPage = pageOnDemand(async () => (await import("../pages/group/GroupPage")).GroupPage);
const AddPupilsPage = pageOnDemand(
  async () => (await import("../pages/add-pupils/AddPupilsPage")).AddPupilsPage,
);
const CardsPage = pageOnDemand(async () => (await import("../pages/cards/CardsPage")).CardsPage);
const NewAssignmentPage = pageOnDemand(
  async () => (await import("../pages/new-assignment/NewAssignmentPage")).NewAssignmentPage,
);
const AssignmentPage = pageOnDemand(
  async () => (await import("../pages/assignment/AssignmentPage")).AssignmentPage,
);
const JoinGroupPage = pageOnDemand(
  async () => (await import("../pages/join-group/JoinGroupPage")).JoinGroupPage,
);
const CardSignInPage = pageOnDemand(
  async () => (await import("../pages/card-sign-in/CardSignInPage")).CardSignInPage,
);
const AdminPage = pageOnDemand(async () => (await import("../pages/admin/AdminPage")).AdminPage);

/** The server refuses a pupil whatever these pages offer. */
const NOT_FOR_PUPILS = /^\/(lobby|quick|sign-up)\b/i;

export function Routes() {
  const me = useMe();
  const [path] = useLocation();
  if (isPupil(me) && NOT_FOR_PUPILS.test(path)) return <NotForPupils />;
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/lobby" component={LobbyPage} />
      <Route path="/how-to-play" component={HowToPlayPage} />
      <Route path="/quick/:mode">{(params) => <QuickMatchPage mode={modeOf(params)} />}</Route>
      <Route path="/me" component={MyProfilePage} />
      <Route path="/p/:id">{({ id }) => <ProfilePage id={id.toLowerCase()} />}</Route>
      <Route path="/leaderboards" component={LeaderboardsPage} />
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/sign-up" component={SignUpPage} />
      <Route path="/recover" component={RecoverPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/daily" component={DailyPage} />
      <Route path="/live" component={LivePage} />
      <Route path="/c/:id">{({ id }) => <ChallengePage id={id.toLowerCase()} />}</Route>
      <Route path="/solver" component={SolverPage} />
      <Route path="/print" component={PrintPage} />
      <Route path="/lists" component={MyListsPage} />
      <Route path="/lists/:id">{({ id }) => <ListPage id={id} />}</Route>
      <Route path="/rooms" component={MyRoomsPage} />
      <Route path="/rooms/:code">{({ code }) => <RoomPage code={code} />}</Route>
      <Route path="/groups" component={GroupsPage} />
      <Route path="/groups/:id">{({ id }) => <GroupPage id={id.toLowerCase()} />}</Route>
      <Route path="/groups/:id/add">{({ id }) => <AddPupilsPage id={id} />}</Route>
      <Route path="/groups/:id/cards">{({ id }) => <CardsPage id={id} />}</Route>
      <Route path="/groups/:id/set">{({ id }) => <NewAssignmentPage id={id} />}</Route>
      <Route path="/a/:id">{({ id }) => <AssignmentPage id={id.toLowerCase()} />}</Route>
      <Route path="/join/:code">{({ code }) => <JoinGroupPage code={code.toUpperCase()} />}</Route>
      <Route path="/card" component={CardSignInPage} />
      <Route path="/admin/:section?/:id?">{(place) => <AdminPage {...place} />}</Route>
      <Route path="/screen/:code">{({ code }) => <BigScreenPage code={code} />}</Route>
      <Route path="/play" component={SharedBoardPage} />
      <Route path="/g/:id">{({ id }) => <GamePage id={id.toLowerCase()} />}</Route>
      <Route path="/r/:code">{({ code }) => <InvitationPage code={code} />}</Route>
      <Route>
        <Notice title={t`No page here`}>
          <Trans>Check the link, or start from Home.</Trans>
        </Notice>
      </Route>
    </Switch>
  );
}
