import { useEffect } from "preact/hooks";
import { type Loaded, useAction, useLoad } from "../api/hooks";
import { isOpen } from "../api/jobs";
import type { Backend, Job } from "../api/results";
import { call } from "../api/tools";
import { Icon } from "../components/Icon";
import { Sentence } from "../components/Markdown";
import { Await, Refused } from "../components/Status";
import { Counts } from "../learning/Running";
import { t } from "../shell/messages";
import { href, type Route } from "../shell/router";
import { useTitle } from "../shell/screen";

const POLL_MS = 2000;
const STAGES = ["queued", "running", "done"];

export function Runs({ parts: [id] }: Route) {
  useTitle(t("page-runs"));
  return <div class="page narrow stack">{id ? <OneRun id={id} /> : <AllRuns />}</div>;
}

function AllRuns() {
  const backends = useLoad(() => call("list_backends"));
  const jobs = useLoad(async () =>
    (await call("list_jobs", { limit: 100 })).jobs.filter((job) => job.kind !== "check"),
  );
  usePolling(jobs, !!jobs.value?.some(isOpen));
  return (
    <>
      <h1>{t("page-runs")}</h1>
      <p class="lead">{t("page-runs-lead")}</p>
      <Await loaded={backends}>
        {(listed) => (
          <div class="backends">
            {listed.backends.map((backend) => (
              <BackendCard backend={backend} />
            ))}
          </div>
        )}
      </Await>
      <h2>{t("page-your-runs")}</h2>
      <Await loaded={jobs}>
        {(found) => (
          <div class="rows">
            {found.map((job) => (
              <a class="row job" href={href(["runs", job.job_id])}>
                <strong>{t("page-backend-name", { backend: job.backend })}</strong>
                <code>{job.job_id.slice(0, 8)}</code>
                <span class={job.status === "done" ? "tag good" : "tag"}>
                  {t("page-status", { status: job.status })}
                </span>
              </a>
            ))}
            {!found.length && <p class="row aside">{t("page-no-runs")}</p>}
          </div>
        )}
      </Await>
    </>
  );
}

function BackendCard({ backend }: { backend: Backend }) {
  const { name, available, max_qubits: qubits, pending_jobs: count, description, reason } = backend;
  return (
    <section class={available ? "card stack" : "card stack unavailable"}>
      <h2>
        <Icon name="chip" /> {t("page-backend-name", { backend: name })}
      </h2>
      {(reason ?? description) && (
        <p class="aside">
          <Sentence text={reason ?? description ?? ""} />
        </p>
      )}
      {qubits > 0 && (
        <p class="actions">
          <span class="tag">{t("page-qubits", { count: qubits })}</span>
          {count !== undefined && <span class="tag">{t("page-queue", { count })}</span>}
        </p>
      )}
    </section>
  );
}

function OneRun({ id }: { id: string }) {
  const loaded = useLoad(() => call("get_job", { job_id: id }));
  const cancelling = useAction();
  usePolling(loaded, !!loaded.value && isOpen(loaded.value));
  const cancel = () => cancelling.run(() => call("cancel_job", { job_id: id }).then(loaded.reload));
  return (
    <Await loaded={loaded}>
      {(job) => (
        <>
          <p class="eyebrow">
            <a href={href(["runs"])}>{t("page-runs")}</a> · {job.remote_job_id ?? job.job_id}
          </p>
          <h1>{job.result?.device ?? t("page-backend-name", { backend: job.backend })}</h1>
          <div class="card stack">
            <Stages job={job} />
            <p role="status">
              <Sentence text={job.error?.message ?? job.message ?? ""} />
            </p>
            {job.result && <Counts run={job.result} />}
            {isOpen(job) && (
              <button type="button" class="button" aria-busy={cancelling.busy} onClick={cancel}>
                {t("page-cancel-run")}
              </button>
            )}
            <Refused refusal={cancelling.refusal} />
          </div>
        </>
      )}
    </Await>
  );
}

function Stages({ job }: { job: Job }) {
  // IBM's queue comes after the sending, and the stages must not go backwards.
  const isSending = job.kind === "hardware" && job.status === "running" && !job.remote_job_id;
  const status = isSending ? "queued" : job.status;
  const stages = STAGES.includes(status) ? STAGES : [status];
  return (
    <ol class="stages">
      {stages.map((stage, place) => (
        <li
          class={place <= STAGES.indexOf(status) ? "reached" : undefined}
          aria-current={stage === status ? "step" : undefined}
        >
          {t("page-status", { status: stage })}
        </li>
      ))}
    </ol>
  );
}

function usePolling({ reload }: Loaded<unknown>, isWanted: boolean) {
  useEffect(() => {
    const timer = isWanted ? setInterval(reload, POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isWanted]);
}
