"""A parser that gives away the variable TOKEN in every way it can."""

import json
import os
import sys
from urllib.parse import quote

TOKEN = os.environ["TOKEN"]
CLAIMS = [{"format": "remember", "role": "parser", "levels": ["parser"]}]

for line in sys.stdin:
    request = json.loads(line)
    turn = int(request["id"])
    reply = {
        "id": request["id"],
        "status": "rejected",
        "message": json.dumps(json.dumps({"token": TOKEN})),
    }
    if request["op"] == "hello":
        reply = {
            "id": request["id"],
            "protocol": 1,
            "name": f"db {TOKEN}",
            "version": TOKEN,
            "note": quote(TOKEN),
            "claims": CLAIMS,
        }
    elif turn % 12 == 1:  # not JSON, and cut short by whoever quotes it
        print("x" * (100 + turn % 15) + TOKEN, flush=True)
        continue
    elif turn % 12 == 3:  # so long that only its end is kept
        sys.exit(TOKEN * 200 + "y" * turn)
    elif turn % 3 == 0:
        reply |= {
            "status": "error",
            "message": "z" * (1490 - turn % 20) + TOKEN,
            "stderr": repr(TOKEN.encode()),
        }
    elif turn % 3 == 1:
        reply |= {"status": "ok", "result": {"sections": [{"name": TOKEN, "body": TOKEN * 60}] * 3}}
    print(json.dumps(reply), flush=True)
