-- load
SELECT id, position, stream, version, type, schema_version, time, data FROM events
WHERE stream = ? AND version > ? ORDER BY version LIMIT ?;

-- log
SELECT id, position, stream, version, type, schema_version, time, data FROM events
WHERE position > ? ORDER BY position LIMIT ?;

-- outcomes
SELECT job_id, id, position, stream, version, type, schema_version, time, data FROM events
WHERE closes_job AND job_id IN (SELECT value FROM json_each(?));

-- version
SELECT coalesce(max(version), 0) FROM events WHERE stream = ?;

-- versions
SELECT stream, max(version) FROM events GROUP BY stream;

-- append
INSERT INTO events (stream, version, id, type, schema_version, time, data, job_id, closes_job)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?);

-- known
SELECT id FROM events WHERE id IN (SELECT value FROM json_each(?));

-- snapshot
SELECT version, state FROM snapshots WHERE stream = ?;

-- save_snapshot
INSERT OR REPLACE INTO snapshots (stream, version, state) VALUES (?, ?, ?);

-- enqueue
INSERT OR IGNORE INTO jobs (id, stream, kind, backend, payload, status, remote_id) VALUES (?, ?, ?, ?, ?, ?, ?);

-- jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token FROM jobs
WHERE id IN (SELECT value FROM json_each(?));

-- latest_jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token FROM jobs
WHERE stream = ? AND status = coalesce(?, status) ORDER BY number DESC LIMIT ?;

-- amend
UPDATE jobs SET payload = ?, backend = ?, remote_id = ?, run_after = 0 WHERE id = ?;

-- reschedule
UPDATE jobs SET run_after = ?, status = ?, lease_until = 0, attempts = 0, token = token + 1 WHERE id = ?;

-- close
UPDATE jobs SET status = ?, payload = '{}', lease_until = 0, token = token + 1 WHERE id = ?;

-- discard
DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?));

-- jobs_without_events
SELECT id FROM jobs WHERE id NOT IN (SELECT job_id FROM events WHERE job_id IS NOT NULL);

-- due
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token FROM jobs
WHERE status IN ('queued', 'running')
  -- A time further off than any that is ever set means that the clock was put back.
  AND (lease_until <= :now OR lease_until > :now + 2 * :lease)
  AND (run_after <= :now OR run_after > :now + 3600)
  AND kind IN (SELECT value FROM json_each(:kinds))
  AND id NOT IN (SELECT value FROM json_each(:busy))
  AND (:only = 'null' OR id IN (SELECT value FROM json_each(:only)))
ORDER BY number LIMIT 1;

-- claim
UPDATE jobs SET
    token = token + 1,
    attempts = attempts + 1,
    lease_until = ?,
    status = CASE WHEN remote_id IS NULL THEN 'running' ELSE status END
WHERE id = ?;

-- renew
UPDATE jobs SET lease_until = ? WHERE id = ? AND token = ?;

-- release
UPDATE jobs SET
    token = token + 1,
    attempts = attempts - 1,
    lease_until = 0,
    status = CASE WHEN remote_id IS NULL THEN 'queued' ELSE status END
WHERE id = ? AND token = ?;
