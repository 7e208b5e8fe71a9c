"""The result record as JSON. Keys may be added, but never renamed or removed."""

import json
from collections.abc import Sequence
from typing import Any

from graders.record import Counterexample, Growth, Result

SCHEMA = 1


def render_json(results: Sequence[Result]) -> str:
    return json.dumps({"schema": SCHEMA, "results": [_result(result) for result in results]})


def _result(result: Result) -> dict[str, Any]:
    return {
        "kata": result.kata,
        "file": result.file,
        "language": result.language,
        "seed": result.seed,
        "verdict": result.verdict.value,
        "cases": [
            {
                "name": case.name,
                "status": case.status.value,
                "seconds": round(case.seconds, 6),
                "limit": round(case.limit, 3),
                "inputs": case.inputs,
                "problem": case.problem,
            }
            for case in result.cases
        ],
        "counterexample": result.counterexample and _counterexample(result.counterexample),
        "findings": [
            {
                "id": finding.id,
                "title": finding.title,
                "severity": finding.severity.value,
                "line": finding.line,
                "proved": finding.proved,
                "lesson": finding.lesson,
                "message": finding.message,
                "advice": finding.advice,
                "lines": [{"line": note.line, "label": note.label} for note in finding.lines],
            }
            for finding in result.findings
        ],
        "repair": result.repair and result.repair._asdict(),
        "partial_repair": result.partial_repair and result.partial_repair._asdict(),
        "growth": result.growth and _growth(result.growth),
        "work": result.work and result.work._asdict(),
        "withheld": result.is_diagnosis_withheld,
        "diagnosis_complete": result.diagnosis_complete,
    }


def _counterexample(example: Counterexample) -> dict[str, Any]:
    return {
        "args": example.args,
        "expected": example.expected,
        "actual": example.actual,
        "problem": example.problem,
        "call": example.call,
        "imports": example.imports,
        "earlier_calls": example.earlier_calls,
        "ladder": example.path,
        "search": example.search_note,
        "printed": example.printed,
        "traceback": [
            {"file": frame.file, "line": frame.line, "function": frame.function, "code": frame.code}
            for frame in example.traceback
        ],
    }


def _growth(growth: Growth) -> dict[str, Any]:
    return {
        "exponent": growth.exponent,
        "exponential": growth.exponential,
        "reference_exponent": growth.reference_exponent,
        "summary": growth.summary,
        "family": growth.family,
        "unit": growth.unit,
        "points": growth.points,
        "hot_lines": [{"line": hot.line, "share": round(hot.share, 3)} for hot in growth.hot_lines],
    }
