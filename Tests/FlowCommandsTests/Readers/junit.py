"""Prints, as JSON, what junitparser makes of the report on standard input."""

import json
import sys

from junitparser import JUnitXml


def main() -> None:
    report = JUnitXml.fromstring(sys.stdin.buffer.read())
    claimed = [report.tests, report.failures, report.errors, report.skipped]
    report.update_statistics()
    if claimed != [report.tests, report.failures, report.errors, report.skipped]:
        sys.exit(f"the counts {claimed} are not those of the tests")
    if any(case.time is None for suite in report for case in suite):
        sys.exit("a test has no time")
    rows = [
        [case.classname, case.name, *(type(result).__name__ for result in case.result)]
        for suite in report
        for case in suite
    ]
    print(json.dumps(rows))


if __name__ == "__main__":
    main()
