// The ways in: a password, a class code, an invitation, and a chat client's request.

import type { ComponentChildren } from "preact";
import { useLoad } from "../api/hooks";
import { Await } from "../components/Status";
import { t } from "../shell/messages";
import { go, href, type Route, route } from "../shell/router";
import { useTitle } from "../shell/screen";
import { openSession } from "../shell/session";
import { school } from "./api";
import { Act, Field, Form, NewPassword } from "./forms";

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page entry">
      <div class="card stack">
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}

/** Someone who was on their way to another screen gets there. */
async function enter(path: string, body: unknown) {
  await school(path, body);
  const wasGoingOn = !["", "sign-in", "join", "invitation"].includes(route.peek().screen);
  const { role } = await openSession();
  if (!wasGoingOn) go(href([role === "teacher" ? "classes" : "assignments"]), { replace: true });
}

export function SignIn() {
  return (
    <Card title={t("classroom-sign-in")}>
      <Form submit={t("classroom-sign-in")} onSubmit={(values) => enter("sign-in", values)}>
        <Field label={t("classroom-email")} name="email" inputMode="email" autocomplete="username" />
        <Field label={t("classroom-password")} name="password" type="password" autocomplete="current-password" />
      </Form>
      <p class="aside">{t("classroom-forgotten")}</p>
      <a href={href(["join"])}>{t("classroom-have-code")}</a>
    </Card>
  );
}

export function SignUp({ parts: [code] }: Route) {
  return (
    <Card title={t("classroom-join")}>
      <Form submit={t("classroom-create-account")} onSubmit={(values) => enter("sign-up", values)}>
        <Field label={t("classroom-code")} name="code" defaultValue={code} autocomplete="off" />
        <Field label={t("classroom-name")} name="name" autocomplete="name" />
        <Field label={t("classroom-email")} name="email" inputMode="email" autocomplete="username" />
        <NewPassword />
        <p class="aside">{t("classroom-teacher-sees")}</p>
      </Form>
      <a href={href(["assignments"], { code })}>{t("classroom-have-account")}</a>
    </Card>
  );
}

export function Invitation({ parts: [token = ""] }: Route) {
  const invited = useLoad(() => school<{ email: string; name: string }>("invitation", { token }));
  return (
    <Card title={t("classroom-welcome")}>
      <Await loaded={invited}>
        {({ email, name }) => (
          <Form
            submit={t("classroom-start")}
            onSubmit={({ name, password }) => enter("invitation/accept", { token, name, password })}
          >
            <Field label={t("classroom-email")} value={email} readOnly autocomplete="username" />
            {!name && <Field label={t("classroom-name")} name="name" autocomplete="name" />}
            <NewPassword />
          </Form>
        )}
      </Await>
      {invited.refusal && <a href={href(["sign-in"])}>{t("classroom-sign-in")}</a>}
    </Card>
  );
}

export function Consent({ parts: [part = ""] }: Route) {
  const request = part.replaceAll("%3D", "=");
  const asked = useLoad(() => school<{ client: string; destination: string; email: string }>("consent", { request }));
  const answer = async (allow: boolean) =>
    location.assign((await school<{ redirect: string }>("consent", { request, allow })).redirect);
  return (
    <Card title={t("classroom-consent")}>
      <Await loaded={asked}>
        {({ client, destination, email }) => (
          <>
            <p>{t("classroom-consent-asks", { client: client || destination, email })}</p>
            <p class="notice">{t("classroom-consent-destination", { destination })}</p>
            <div class="actions">
              <Act label={t("classroom-allow")} kind="primary" act={() => answer(true)} />
              <Act label={t("classroom-refuse")} act={() => answer(false)} />
            </div>
          </>
        )}
      </Await>
    </Card>
  );
}
