import { QueryClientProvider } from "@tanstack/react-query";
import { Suspense, useEffect, useRef } from "react";
import { Route, Switch, useLocation } from "wouter";
import { queries } from "../api/queries";
import { Home } from "../home/Home";
import { SharedBoard } from "../home/SharedBoard";
import { modeOf } from "../options/options";
import { Invitation } from "../room/Invitation";
import { Loading, Notice } from "../ui/Notice";
import { onDemand } from "../ui/onDemand";
import { Toast } from "../ui/Toast";
import { GamePage } from "./GamePage";
import { Header } from "./Header";
import "./app.css";

const HowToPlay = onDemand(async () => (await import("../help/HowToPlay")).HowToPlay);
const Lobby = onDemand(async () => (await import("../lobby/Lobby")).Lobby);
const QuickMatch = onDemand(async () => (await import("../quick/QuickMatch")).QuickMatch);
const MyProfile = onDemand(async () => (await import("../profile/ProfilePage")).MyProfile);
const ProfilePage = onDemand(async () => (await import("../profile/ProfilePage")).ProfilePage);
const Leaderboards = onDemand(async () => (await import("../leaders/Leaderboards")).Leaderboards);
const SignIn = onDemand(async () => (await import("../account/SignIn")).SignIn);
const SignUp = onDemand(async () => (await import("../account/SignUp")).SignUp);
const Recover = onDemand(async () => (await import("../account/Recover")).Recover);
const Account = onDemand(async () => (await import("../account/Account")).Account);
const DailyPage = onDemand(async () => (await import("../daily/DailyPage")).DailyPage);
const ChallengePage = onDemand(
  async () => (await import("../challenge/ChallengePage")).ChallengePage,
);
const SolverPage = onDemand(async () => (await import("../solver/SolverPage")).SolverPage);
const BigScreen = onDemand(async () => (await import("../screen/BigScreen")).BigScreen);
const PrintPage = onDemand(async () => (await import("../print/PrintPage")).PrintPage);

export function App() {
  return (
    <QueryClientProvider client={queries}>
      <Header />
      <Page />
      <Toast />
    </QueryClientProvider>
  );
}

function Page() {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page is read from its top
  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <main ref={main} className="page" tabIndex={-1}>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/lobby">
            <Lobby />
          </Route>
          <Route path="/how-to-play">
            <HowToPlay />
          </Route>
          <Route path="/quick/:mode">{(params) => <QuickMatch mode={modeOf(params)} />}</Route>
          <Route path="/me">
            <MyProfile />
          </Route>
          <Route path="/p/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
          <Route path="/leaderboards">
            <Leaderboards />
          </Route>
          <Route path="/sign-in">
            <SignIn />
          </Route>
          <Route path="/sign-up">
            <SignUp />
          </Route>
          <Route path="/recover">
            <Recover />
          </Route>
          <Route path="/account">
            <Account />
          </Route>
          <Route path="/daily">
            <DailyPage />
          </Route>
          <Route path="/c/:id">{({ id }) => <ChallengePage key={id} id={id} />}</Route>
          <Route path="/solver">
            <SolverPage />
          </Route>
          <Route path="/print">
            <PrintPage />
          </Route>
          <Route path="/screen/:code">{({ code }) => <BigScreen key={code} code={code} />}</Route>
          <Route path="/play" component={SharedBoard} />
          <Route path="/g/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
          <Route path="/r/:code">{({ code }) => <Invitation key={code} code={code} />}</Route>
          <Route>
            <Notice title="No page here">Check the link, or start from the menu.</Notice>
          </Route>
        </Switch>
      </Suspense>
    </main>
  );
}
