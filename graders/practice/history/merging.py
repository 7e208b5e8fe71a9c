"""Merges another history into this one. Merging the same history again changes nothing.

Ids differ between histories, so a row is identified by its time and content. Our attempts and
sittings keep their ids, since a running command may hold one. The other tables are read in id
order, so they are renumbered by time.
"""

import heapq
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from operator import itemgetter
from sqlite3 import Connection
from typing import Any, NamedTuple

from graders.practice.history.schema import IDENTITY

Row = dict[str, Any]


class Merged(NamedTuple):
    added: Counter[str]  # rows, by table
    has_changed: bool
    still_running: list[str]  # the katas of the attempts that were left out


def merge_history(
    ours: Connection,
    theirs: Connection,
    *,
    renamed: Mapping[tuple[str, str], str],
    is_backup: bool,
) -> Merged:
    """Add to `ours` the rows that only `theirs` has. Both must be in the current format.

    `renamed` maps a kata and an old log file name to the new name. An attempt that is still running
    is skipped, unless `theirs` is a backup.
    """
    changes = ours.total_changes
    merger = _Merger(ours, theirs)
    left_out = [] if is_backup else merger.leave_out_running()
    merger.merge_sittings()
    diverged = merger.merge_attempts()
    for table in ("answers", "events", "notes", "interview_dates", "daily_minutes", "tracks"):
        merger.merge_rows(table)
    merger.merge_gradings(renamed)
    for attempt in diverged:  # detach what was recorded after the attempt's end
        for table in ("events", "gradings"):
            ours.execute(
                f"UPDATE {table} SET attempt_id = NULL WHERE attempt_id = ? AND at > ?",
                (attempt["id"], attempt["ended_at"]),
            )
    return Merged(+merger.added, ours.total_changes > changes, left_out)


class _Merger:
    def __init__(self, ours: Connection, theirs: Connection) -> None:
        self._ours, self._theirs = ours, theirs
        self._incoming = {table: _rows(theirs, table) for table in IDENTITY}
        self._ids: dict[str, dict[int, int]] = {"sitting_id": {}, "attempt_id": {}}  # theirs: ours
        self.added: Counter[str] = Counter()

    def leave_out_running(self) -> list[str]:
        """Skip the attempts that are still running, and return their katas.

        Their outcomes are not known yet, and an exam's findings must stay hidden.
        """
        running = [
            row
            for row, own in self._paired("attempts")
            if row["outcome"] == "running" and own is None
        ]
        for attempt in running:
            self._incoming["attempts"].remove(attempt)
            self._incoming["sittings"] = [
                row
                for row, own in self._paired("sittings")
                if own or row["id"] != attempt["sitting_id"]
            ]
        return [attempt["kata"] for attempt in running]

    def merge_sittings(self) -> None:
        for row, own in self._paired("sittings"):
            self._ids["sitting_id"][row["id"]] = own["id"] if own else self._add("sittings", row)
            for ending in ("finished_at", "discarded_at"):
                if own and own[ending] is None and row[ending] is not None:
                    _update(self._ours, "sittings", own["id"], **{ending: row[ending]})
        key = itemgetter("sitting_id", "topic", "position")
        known = {key(row): row for row in _rows(self._ours, "questions", "1")}
        for row in self._linked(_rows(self._theirs, "questions", "1")):
            own = known.get(key(row))
            if own is None or _progress(row) > _progress(own):
                _insert(self._ours, "questions", [row], "REPLACE")

    def merge_attempts(self) -> list[Row]:
        """Merge attempts. Return those that continued in one history after ending in the other."""
        diverged = []
        self._incoming["attempts"] = self._linked(self._incoming["attempts"])
        for row, own in self._paired("attempts"):
            if own is None and row["outcome"] == "running" and not self._can_resume(row):
                row |= {"outcome": "abandoned", "ended_at": self._last_activity(row)}
            self._ids["attempt_id"][row["id"]] = own["id"] if own else self._add("attempts", row)
            if own and own["ended_at"] != row["ended_at"]:
                ended = (copy for copy in (own, row) if copy["ended_at"] is not None)
                first = min(ended, key=itemgetter("ended_at"))
                ending = {"ended_at": first["ended_at"], "outcome": first["outcome"]}
                if first is row:
                    _update(self._ours, "attempts", own["id"], **ending)
                diverged.append(own | ending)
        known = {row["attempt_id"] for row in _rows(self._ours, "planted_slips", "1")}
        planted = self._linked(_rows(self._theirs, "planted_slips", "1"))
        _insert(
            self._ours, "planted_slips", [bug for bug in planted if bug["attempt_id"] not in known]
        )
        return diverged

    def merge_rows(self, table: str) -> None:
        if new := self._new_rows(table):
            _replace(self._ours, table, _in_order(_rows(self._ours, table), new))

    def merge_gradings(self, renamed: Mapping[tuple[str, str], str]) -> None:
        if not (new := self._new_rows("gradings")):
            return
        for row in new:
            row["file"] = renamed.get((row["kata"], row["file"]), row["file"])
        own = _with_findings(self._ours, _rows(self._ours, "gradings"))
        gradings, findings = _in_order(own, _with_findings(self._theirs, new)), []
        logged: Counter[str] = Counter()
        for row in gradings:
            findings += [finding | {"grading_id": row["id"]} for finding in row.pop("findings")]
            if row["number"] is not None or row["command"] != "watch":
                logged[row["kata"]] += 1
            if row["number"] is not None:
                row["number"] = logged[row["kata"]]
        _replace(self._ours, "gradings", gradings)
        _replace(self._ours, "findings", findings)

    def _paired(self, table: str) -> list[tuple[Row, Row | None]]:
        """Pair each incoming row with our copy of it, or None. Each copy is used only once."""
        identity = itemgetter(*IDENTITY[table])
        copies: defaultdict[Any, deque[Row]] = defaultdict(deque)
        for row in _rows(self._ours, table):
            copies[identity(row)].append(row)
        return [
            (row, unmatched.popleft() if (unmatched := copies.get(identity(row))) else None)
            for row in self._incoming[table]
        ]

    def _new_rows(self, table: str) -> list[Row]:
        self._incoming[table] = self._linked(self._incoming[table])
        new = [row for row, own in self._paired(table) if own is None]
        self.added[table] += len(new)
        return new

    def _linked(self, rows: list[Row]) -> list[Row]:
        """Translate attempt and sitting ids to ours, and drop the rows of skipped ones."""
        for column, ids in self._ids.items():
            rows = [
                row if row.get(column) is None else row | {column: ids[row[column]]}
                for row in rows
                if row.get(column) is None or row[column] in ids
            ]
        return rows

    def _add(self, table: str, row: Row) -> int:
        _insert(self._ours, table, [row | {"id": None}])
        self.added[table] += 1
        return int(self._ours.execute("SELECT last_insert_rowid()").fetchone()[0])

    def _can_resume(self, attempt: Row) -> bool:
        query = "SELECT 1 FROM attempts WHERE outcome = 'running' OR started_at > ?"
        return self._ours.execute(query, (attempt["started_at"],)).fetchone() is None

    def _last_activity(self, attempt: Row) -> float:
        rows = [*self._incoming["events"], *self._incoming["gradings"]]
        times = [row["at"] for row in rows if row["attempt_id"] == attempt["id"]]
        return float(max([attempt["started_at"], *times]))


def _progress(question: Row) -> tuple[bool, int, bool]:
    has_reply, is_shown = question["seconds"] is not None, question["shown_at"] is not None
    return has_reply, len(question["typed"] or ""), is_shown


def _in_order(ours: list[Row], new: list[Row]) -> list[Row]:
    """Merge two lists of rows by time, keeping the order within each, and renumber from 1."""
    merged = heapq.merge(ours, new, key=itemgetter("at"))
    return [row | {"id": number} for number, row in enumerate(merged, 1)]


def _with_findings(connection: Connection, gradings: list[Row]) -> list[Row]:
    findings = defaultdict(list)
    for finding in _rows(connection, "findings", "1"):
        findings[finding["grading_id"]].append(finding)
    return [row | {"findings": findings[row["id"]]} for row in gradings]


def _rows(connection: Connection, table: str, order: str = "id") -> list[Row]:
    cursor = connection.execute(f"SELECT * FROM {table} ORDER BY {order}")
    columns = [column[0] for column in cursor.description]
    return [dict(zip(columns, values)) for values in cursor]


def _insert(connection: Connection, table: str, rows: Sequence[Row], verb: str = "INSERT") -> None:
    """Insert rows. Column names come from our schema, so imported text never becomes SQL."""
    columns = [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]
    connection.executemany(
        f"{verb} INTO {table} VALUES ({', '.join('?' * len(columns))})",
        map(itemgetter(*columns), rows),
    )


def _replace(connection: Connection, table: str, rows: Sequence[Row]) -> None:
    connection.execute(f"DELETE FROM {table}")
    _insert(connection, table, rows)


def _update(connection: Connection, table: str, id: int, **values: object) -> None:
    assignments = ", ".join(f"{column} = ?" for column in values)
    connection.execute(f"UPDATE {table} SET {assignments} WHERE id = ?", (*values.values(), id))
