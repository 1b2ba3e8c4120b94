"""Check the solver against files of solved deals, such as `hands/list1000.txt` in DDS's sources."""

import argparse
import time
from itertools import islice
from pathlib import Path

import oddtrick
from tests.support.solved_deals import solved_deals, traced

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--deals", type=int, help="check only this many from each file")
    parser.add_argument("--leads-only", action="store_true", help="skip the cards played")
    arguments = parser.parse_args()
    wrong = 0
    for path in arguments.files:
        deals = leads = positions = 0
        start = time.process_time()
        for deals, deal in enumerate(islice(solved_deals(path), arguments.deals), 1):
            leads += len(deal.leads)
            is_right = oddtrick.solve(deal.game) == deal.leads
            if not arguments.leads_only:
                positions += len(deal.trace)
                is_right &= traced(deal) == deal.trace
            if not is_right:
                wrong += 1
                print(f"{path.name}: deal {deals} differs")
        print(
            f"{path.name}: {deals} deals, {leads} leads and {positions} positions of their play, "
            f"in {time.process_time() - start:.0f} s",
            flush=True,
        )
    raise SystemExit(f"{wrong} deals differ" if wrong else 0)
