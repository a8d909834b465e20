import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Await } from "../components/Status";
import { moment, t } from "../shell/messages";
import { useTitle } from "../shell/screen";
import { forgetAll } from "../shell/storage";
import { type Me, school, useSchool } from "./api";
import { Act, Asking, Copyable, Field, Form, NewPassword } from "./forms";

async function signOut() {
  await school("sign-out", {});
  // The next person at this computer finds nothing of theirs.
  forgetAll();
  location.replace(".");
}

export function Account() {
  const loaded = useSchool<Me>("me");
  const [hasNewPassword, setHasNewPassword] = useState(false);
  useTitle(t("classroom-account"));
  async function changePassword(values: Record<string, string>, form: HTMLFormElement) {
    setHasNewPassword(false);
    await school("password", values);
    form.reset();
    setHasNewPassword(true);
    loaded.reload();
  }
  return (
    <div class="page narrow stack">
      <Await loaded={loaded}>
        {(me) => (
          <>
            <div class="page-head">
              <div>
                <h1>{me.name || t("classroom-account")}</h1>
                <p class="lead">{me.email}</p>
              </div>
              <Act label={t("classroom-sign-out")} act={signOut} />
            </div>
            <p class="aside">{t("classroom-sign-out-ends")}</p>
            <Connections me={me} reload={loaded.reload} />
            <section class="card stack">
              <h2>{t("classroom-password")}</h2>
              <Form submit={t("classroom-change-password")} onSubmit={changePassword}>
                <div class="fields">
                  <Field
                    label={t("classroom-current-password")}
                    name="current"
                    type="password"
                    autocomplete="current-password"
                  />
                  <NewPassword name="new" />
                </div>
              </Form>
              <div role="status">{hasNewPassword && <p class="notice">{t("classroom-password-changed")}</p>}</div>
            </section>
            <section class="card stack">
              <h2>{t("classroom-your-data")}</h2>
              <p>{t("classroom-your-data-lead")}</p>
              <a class="button" href="api/school/me/export" download>
                {t("classroom-export")}
              </a>
            </section>
          </>
        )}
      </Await>
    </div>
  );
}

function Connections({ me, reload }: { me: Me; reload(): void }) {
  const [token, setToken] = useState<string>();
  async function makeToken(values: Record<string, string>) {
    setToken((await school<{ token: string }>("me/tokens", values)).token);
    reload();
  }
  return (
    <section class="card stack">
      <h2>{t("classroom-chat-clients")}</h2>
      <p>{t("classroom-chat-lead")}</p>
      <Copyable label={t("classroom-address")} text={me.mcp} />
      <div class="actions">
        <span class="aside">{t("classroom-chat-language")}</span>
        <Choice
          label={t("classroom-chat-language")}
          options={[
            ["fr", "Français"],
            ["en", "English"],
          ]}
          value={me.language}
          onChange={(language) => void school("me", { language }, "PUT").finally(reload)}
        />
        <span class="spacer" />
        <Asking
          label={t("classroom-new-token")}
          title={t("classroom-new-token")}
          submit={t("classroom-create")}
          onSubmit={makeToken}
        >
          <p>{t("classroom-token-lead")}</p>
          <Field label={t("classroom-token-name")} name="name" />
        </Asking>
      </div>
      {token && (
        <div class="notice stack" role="status">
          {t("classroom-token-once")}
          <Copyable label={t("classroom-token")} text={token} />
        </div>
      )}
      <div class="rows">
        {me.tokens.map(({ id, kind, name, created }) => (
          <div class="row" key={id}>
            <span class="grows">
              <strong>{name || t("classroom-token")}</strong>
              <span class="aside">{t("classroom-token-kind", { kind, time: moment(created) })}</span>
            </span>
            <Act
              label={t("classroom-revoke")}
              kind="quiet"
              act={() => school(`me/tokens/${id}`, {}, "DELETE").then(reload)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
