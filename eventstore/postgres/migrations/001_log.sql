CREATE TABLE identity (id TEXT NOT NULL, schema_version INTEGER NOT NULL);
INSERT INTO identity VALUES (gen_random_uuid(), 0);

-- JSON is kept as text: jsonb refuses \u0000, which a learner's answer may hold.
CREATE TABLE events (
    position BIGINT PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    id TEXT NOT NULL UNIQUE,
    stream TEXT NOT NULL,
    version INTEGER NOT NULL,
    type TEXT NOT NULL,
    schema_version INTEGER NOT NULL,
    time TEXT NOT NULL,
    data TEXT NOT NULL,
    job_id TEXT,
    closes_job BOOLEAN NOT NULL,
    UNIQUE (stream, version)
);
CREATE UNIQUE INDEX one_outcome_per_job ON events (job_id) WHERE closes_job;

CREATE TABLE snapshots (stream TEXT PRIMARY KEY, version INTEGER NOT NULL, state TEXT NOT NULL);

CREATE TABLE jobs (
    number BIGINT PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    id TEXT NOT NULL UNIQUE,
    stream TEXT NOT NULL,
    kind TEXT NOT NULL,
    backend TEXT NOT NULL,
    status TEXT NOT NULL,
    remote_id TEXT,
    attempts INTEGER NOT NULL DEFAULT 0,
    token INTEGER NOT NULL DEFAULT 0,
    lease_until DOUBLE PRECISION NOT NULL DEFAULT 0,
    run_after DOUBLE PRECISION NOT NULL DEFAULT 0,
    payload TEXT NOT NULL
);
CREATE INDEX open_jobs ON jobs (number) WHERE status IN ('queued', 'running');
CREATE INDEX jobs_by_stream ON jobs (stream, number);
