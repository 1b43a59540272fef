"""Adapters that must reach no level: `python misbehaving.py HOW`."""

import json
import os
import shutil
import subprocess
import sys
import time

how = sys.argv[1]
roles = ["validator", "okf-validator", "reader", "writer", "converter"]
if how in ("crashes", "garbage", "wrong-id"):
    roles = ["okf-validator"]  # each case costs a restart, and this role has the fewest
hello = {
    "protocol": 1,
    "name": how,
    "claims": [{"format": "mif-1", "role": role, "levels": ["1"]} for role in roles],
}

for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"], "status": "ok"}
    if request["op"] == "hello":
        reply |= hello
        if how == "starts-once":
            if os.access("started", os.F_OK):
                sys.exit("no second start")
            os.close(os.open("started", os.O_CREAT))
    elif how == "rejects":
        reply["status"] = "rejected"
    elif how == "unsupported":
        reply["status"] = "unsupported"
    elif how == "copies":
        shutil.copyfile(request["inputs"]["document"], request["output"])
    elif how in ("crashes", "starts-once"):
        sys.exit("it fell over")
    elif how == "hangs":
        sleeper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        os.close(os.open(f"pid-{sleeper.pid}", os.O_CREAT))
        time.sleep(600)
    elif how == "garbage":
        print("<b>working</b> \x1b[2J...")
    elif how == "wrong-id":
        reply["id"] = "x"
    elif how == "floods":
        sys.stderr.write("noise\n" * 100_000)
        reply["message"] = "x" * 17 * 2**20
    elif how == "edits":
        os.truncate(request["inputs"]["document"] + "/note.md", 0)
    print(json.dumps(reply), flush=True)
