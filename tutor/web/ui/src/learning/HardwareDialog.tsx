import { useState } from "preact/hooks";
import { useAction, useLoad } from "../api/hooks";
import { request } from "../api/http";
import type { Account, Backend } from "../api/results";
import { type Arguments, call, Refusal } from "../api/tools";
import { Dialog } from "../components/Dialog";
import { Sentence } from "../components/Markdown";
import { Await, Refused } from "../components/Status";
import { t } from "../shell/messages";
import { go, href } from "../shell/router";

const SHOTS = 1024;

/** The only way from the page to IBM: it says what quota is left before any is spent. */
export function HardwareDialog({ given, onClose }: { given: Arguments; onClose(): void }) {
  const account = useLoad(() => request<Account>("api/account"));
  const listed = useLoad(() => call("list_backends"));
  const [device, setDevice] = useState("");
  const [isUnsure, setIsUnsure] = useState(false);
  const sending = useAction();
  const devices = listed.value?.backends.filter((each) => each.kind === "hardware" && each.available) ?? [];
  const send = () =>
    sending.run(async () => {
      const sent = await call("run_on_hardware", { ...given, shots: SHOTS, backend: device || undefined }).catch(
        (refusal: Refusal) => {
          // The request may have arrived: sending it again could spend the quota twice.
          setIsUnsure(refusal.code === "server_away");
          throw refusal.code === "server_away" ? new Refusal(refusal.code, t("page-hardware-unsure")) : refusal;
        },
      );
      if (sent.check && !sent.check.passed) {
        throw new Refusal("wrong_answer", `${t("page-hardware-wrong")} ${sent.check.diagnosis?.message ?? ""}`);
      }
      go(href(["runs", sent.job_id]));
    });
  return (
    <Dialog title={t("page-hardware-title")} onClose={onClose}>
      <Await loaded={account}>
        {({ usable, message }) => (
          <>
            {usable && <p>{t("page-hardware-spends", { shots: SHOTS })}</p>}
            <p class="notice">
              <Sentence text={message} />
            </p>
            {usable && <DeviceChoice devices={devices} value={device} onChange={setDevice} />}
          </>
        )}
      </Await>
      <Refused refusal={sending.refusal} />
      <div class="actions">
        <button type="button" class="button" onClick={onClose}>
          {t("page-cancel")}
        </button>
        {account.value?.usable && !isUnsure && (
          <button type="button" class="button primary" aria-busy={sending.busy} onClick={send}>
            {t("page-hardware-send")}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function DeviceChoice({
  devices,
  value,
  onChange,
}: {
  devices: Backend[];
  value: string;
  onChange(name: string): void;
}) {
  return (
    <label class="field">
      <span>{t("page-device")}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{t("page-least-busy")}</option>
        {devices.map(({ name, pending_jobs: count = 0 }) => (
          <option value={name}>
            {name} · {t("page-queue", { count })}
          </option>
        ))}
      </select>
    </label>
  );
}
