import type { JobReply } from "./results";
import { call, Refusal } from "./tools";

export function isOpen(job: JobReply): boolean {
  return job.status === "queued" || job.status === "running";
}

/** A slow job answers with just its id: waits for its result. */
export async function finished<Result extends JobReply>(reply: Result): Promise<Result> {
  let job: JobReply & { result?: unknown } = { ...reply, result: reply };
  while (isOpen(job)) job = await call("get_job", { job_id: reply.job_id, wait_seconds: 20 });
  if (job.status !== "done") {
    throw new Refusal(job.error?.code ?? job.status, job.error?.message ?? job.message ?? "", job.error?.errors);
  }
  return job.result as Result;
}
