-- append
INSERT INTO events (stream, version, id, type, schema_version, time, data, job_id, closes_job)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?);

-- read
SELECT id, position, stream, version, type, schema_version, time, data FROM events
WHERE stream = ? AND version > ? ORDER BY version LIMIT ?;

-- read_all
SELECT id, position, stream, version, type, schema_version, time, data FROM events
WHERE position > ? ORDER BY position LIMIT ?;

-- versions
SELECT value, (SELECT max(version) FROM events WHERE stream = value) FROM json_each(?);

-- all_versions
SELECT stream, max(version) FROM events GROUP BY stream;

-- known
SELECT id, stream FROM events WHERE id IN (SELECT value FROM json_each(?));

-- outcomes
SELECT job_id, id, position, stream, version, type, schema_version, time, data FROM events
WHERE closes_job AND job_id IN (SELECT value FROM json_each(?));

-- snapshot
SELECT version, state FROM snapshots WHERE stream = ?;

-- save_snapshot
INSERT OR REPLACE INTO snapshots (stream, version, state) VALUES (?, ?, ?);

-- erase_events
DELETE FROM events WHERE stream = ?;

-- erase_snapshot
DELETE FROM snapshots WHERE stream = ?;

-- erase_jobs
DELETE FROM jobs WHERE stream = ?;

-- save_job
INSERT INTO jobs (id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after)
VALUES (:id, :stream, :kind, :backend, :payload, :status, :remote_id, :attempts, :token, :lease_until, :run_after)
ON CONFLICT (id) DO UPDATE SET
    stream = :stream, kind = :kind, backend = :backend, payload = :payload, status = :status, remote_id = :remote_id,
    attempts = :attempts, token = :token, lease_until = :lease_until, run_after = :run_after;

-- jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after FROM jobs
WHERE id IN (SELECT value FROM json_each(?));

-- open_tokens
SELECT id, token FROM jobs WHERE status IN ('queued', 'running') AND id IN (SELECT value FROM json_each(?));

-- latest_jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after FROM jobs
WHERE stream = ? AND status = coalesce(?, status) ORDER BY number DESC LIMIT ?;

-- due_jobs
SELECT id, stream, kind FROM (
    SELECT id, stream, kind, number, row_number() OVER (PARTITION BY stream, kind ORDER BY number) AS place
    FROM jobs INDEXED BY open_jobs
    WHERE status IN ('queued', 'running')
      AND (lease_until <= :now OR lease_until > :now + 2 * :lease)
      AND (run_after <= :now OR run_after > :now + :longest_delay)
)
WHERE place <= :each ORDER BY number;

-- remove_jobs
DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?));

-- jobs_without_events
SELECT id FROM jobs WHERE id NOT IN (SELECT job_id FROM events WHERE job_id IS NOT NULL);

-- absorb_jobs
INSERT OR REPLACE INTO main.jobs (id, stream, kind, backend, payload, status, remote_id)
SELECT id, stream, kind, backend, payload, status, remote_id FROM other.jobs AS job
WHERE NOT EXISTS (SELECT 1 FROM main.events WHERE closes_job AND job_id = job.id) ORDER BY number;

-- absorb_events
WITH new AS (
    SELECT position, row_number() OVER (PARTITION BY stream ORDER BY version)
        + coalesce((SELECT max(version) FROM main.events WHERE stream = theirs.stream), 0) AS version
    FROM other.events AS theirs
    WHERE NOT EXISTS (SELECT 1 FROM main.events WHERE id = theirs.id)
      AND NOT EXISTS (SELECT 1 FROM main.events WHERE closes_job AND job_id = theirs.job_id)
)
INSERT INTO main.events (stream, version, id, type, schema_version, time, data, job_id, closes_job)
SELECT stream, new.version, id, type, schema_version, time, data, job_id, closes_job
FROM new JOIN other.events USING (position) ORDER BY position;
