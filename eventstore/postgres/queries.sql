-- configure
-- A process that freezes, or is cut off, while it holds a lock loses its connection and the lock with it.
-- A commit must be on disk before anyone is told of it.
SELECT set_config('idle_in_transaction_session_timeout', %(idle)s, false),
    set_config('tcp_user_timeout', %(idle)s, false),
    set_config('lock_timeout', %(patience)s, false),
    set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false);

-- append
INSERT INTO events (stream, version, id, type, schema_version, time, data, job_id, closes_job)
SELECT * FROM unnest(
    %s::text[], %s::int[], %s::text[], %s::text[], %s::int[], %s::text[], %s::text[], %s::text[], %s::bool[]
);

-- read
SELECT id, position, stream, version, type, schema_version, time, data FROM events
WHERE stream = %s AND version > %s ORDER BY version LIMIT %s;

-- read_all
SELECT id, position, stream, version, type, schema_version, time, data FROM events
WHERE position > %s ORDER BY position LIMIT %s;

-- versions
SELECT name, (SELECT version FROM events WHERE stream = name ORDER BY version DESC LIMIT 1)
FROM unnest(%s::text[]) AS name;

-- all_versions
SELECT stream, max(version) FROM events GROUP BY stream;

-- known
SELECT id, stream FROM events WHERE id = ANY(%s);

-- outcomes
SELECT job_id, id, position, stream, version, type, schema_version, time, data FROM events
WHERE closes_job AND job_id = ANY(%s);

-- snapshot
SELECT version, state FROM snapshots WHERE stream = %s;

-- save_snapshot
INSERT INTO snapshots VALUES (%s, %s, %s)
ON CONFLICT (stream) DO UPDATE SET version = excluded.version, state = excluded.state;

-- erase
WITH events AS (DELETE FROM events WHERE stream = %(stream)s),
    snapshot AS (DELETE FROM snapshots WHERE stream = %(stream)s),
    jobs AS (DELETE FROM jobs WHERE stream = %(stream)s)
DELETE FROM procrastinate_jobs WHERE args ->> 'stream' = %(stream)s;

-- save_job
WITH saved AS (
    INSERT INTO jobs (id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after)
    VALUES (
        %(id)s, %(stream)s, %(kind)s, %(backend)s, %(payload)s, %(status)s, %(remote_id)s,
        %(attempts)s, %(token)s, %(lease_until)s, %(run_after)s
    )
    ON CONFLICT (id) DO UPDATE SET
        stream = excluded.stream, kind = excluded.kind, backend = excluded.backend, payload = excluded.payload,
        status = excluded.status, remote_id = excluded.remote_id, attempts = excluded.attempts,
        token = excluded.token, lease_until = excluded.lease_until, run_after = excluded.run_after
    RETURNING id, lease_until
)
SELECT pg_notify('job_saved', id) FROM saved WHERE lease_until = 0;

-- jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after FROM jobs
WHERE id = ANY(%s);

-- open_tokens
SELECT id, token FROM jobs WHERE status IN ('queued', 'running') AND id = ANY(%s);

-- latest_jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after FROM jobs
WHERE stream = %s AND status = coalesce(%s, status) ORDER BY number DESC LIMIT %s;

-- due_jobs
SELECT id, stream, kind FROM (
    SELECT id, stream, kind, number, row_number() OVER (PARTITION BY stream, kind ORDER BY number) AS place
    FROM jobs
    WHERE status IN ('queued', 'running')
      AND (lease_until <= %(now)s OR lease_until > %(now)s + 2 * %(lease)s)
      AND (run_after <= %(now)s OR run_after > %(now)s + %(longest_delay)s)
) AS due
WHERE place <= %(each)s ORDER BY number;

-- remove_jobs
DELETE FROM jobs WHERE id = ANY(%s);

-- jobs_without_events
SELECT id FROM jobs WHERE NOT EXISTS (SELECT FROM events WHERE job_id = jobs.id);

-- next_priority
SELECT coalesce(min(priority) - 1, 0) FROM procrastinate_jobs WHERE lock = %s AND status IN ('todo', 'doing');

-- drop_stalled_deliveries
DELETE FROM procrastinate_jobs WHERE id IN (
    SELECT id FROM procrastinate_jobs AS delivery
    WHERE status = 'doing'
      AND EXISTS (
          SELECT FROM procrastinate_events
          WHERE job_id = delivery.id AND type = 'started' AND at < now() - make_interval(secs => %(lease)s)
      )
      AND NOT EXISTS (
          SELECT FROM jobs
          WHERE id = delivery.args ->> 'id' AND lease_until > %(now)s AND lease_until <= %(now)s + 2 * %(lease)s
      )
    FOR UPDATE SKIP LOCKED
);

-- undelivered_jobs
SELECT id, stream, kind, backend, payload, status, remote_id, attempts, token, lease_until, run_after FROM jobs
WHERE status IN ('queued', 'running') AND NOT EXISTS (SELECT FROM procrastinate_jobs WHERE args ->> 'id' = jobs.id)
ORDER BY number;
