-- A school's tables, in SQL that PostgreSQL accepts too. Times are seconds since 1970.

-- `id` names the person's stream, and is all that the log knows of them.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    email TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    language TEXT NOT NULL,
    password_hash TEXT
);

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    time_zone TEXT NOT NULL,
    code TEXT UNIQUE
);

-- Teachers are members too. `status` is pending, active or removed.
CREATE TABLE members (
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    status TEXT NOT NULL,
    PRIMARY KEY (class_id, account_id)
);
CREATE INDEX members_by_account ON members (account_id);

-- `terms` is JSON: the title, the items with their points, and the dates.
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    terms TEXT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE extensions (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    deadline DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (assignment_id, account_id)
);
CREATE INDEX extensions_by_account ON extensions (account_id);

-- Invitations, sessions, personal tokens, and OAuth's codes and tokens. Those of one `grant_id` end together.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    grant_id TEXT NOT NULL,
    created DOUBLE PRECISION NOT NULL,
    expires DOUBLE PRECISION NOT NULL,
    details TEXT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account_id);
CREATE INDEX tokens_by_grant ON tokens (grant_id);
CREATE INDEX tokens_by_expiry ON tokens (expires);

CREATE TABLE oauth_clients (
    id TEXT PRIMARY KEY,
    details TEXT NOT NULL,
    expires DOUBLE PRECISION NOT NULL
);

-- `subject` is a hash of what is limited: an address that guesses, or an account that is guessed at.
CREATE TABLE rate_limits (
    subject TEXT PRIMARY KEY,
    uses INTEGER NOT NULL,
    expires DOUBLE PRECISION NOT NULL
);

-- `archive` is a ZIP file, and `revision` its hash.
CREATE TABLE uploaded_courses (
    id TEXT PRIMARY KEY,
    owner_id TEXT REFERENCES accounts ON DELETE SET NULL,
    revision TEXT NOT NULL,
    archive BYTEA NOT NULL
);

-- What servers tell commands, such as the school's public address.
CREATE TABLE school_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
