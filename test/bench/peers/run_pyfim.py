"""Times PyFIM's closed-set miner without loading: run_pyfim.py TRANSACTIONS SUPPORT. Prints the best of three runs."""
import json
import sys
import time

import fim

with open(sys.argv[1]) as lines:
    transactions = [[int(item) for item in line.split()] for line in lines]

times = []
for _ in range(3):
    start = time.process_time()
    counts = fim.fpgrowth(transactions, target="c", supp=-int(sys.argv[2]), zmin=0, report="#")
    times.append(1000 * (time.process_time() - start))
print(json.dumps({"name": "PyFIM", "cpu": min(times), "concepts": sum(counts.values())}))
