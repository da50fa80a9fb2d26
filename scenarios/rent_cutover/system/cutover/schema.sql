DROP TABLE IF EXISTS accounts;
CREATE TABLE accounts (
    tenancy_ref TEXT PRIMARY KEY,
    rent_pence  INTEGER NOT NULL,
    costs_pence INTEGER NOT NULL,
    status      TEXT NOT NULL CHECK (status IN ('open', 'written_off', 'legacy'))
);
