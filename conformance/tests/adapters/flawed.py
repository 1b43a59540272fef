"""The reference with the flaw that its argument names."""

import json
import os
import sys
import time
from pathlib import Path

from memref import serve


def flawed(request, flaw):
    if request["op"] == "hello":
        hello = serve.answer(request)
        claims = [claim for claim in hello["claims"] if claim["format"] == "mif-v2"]
        core = [
            claim | {"levels": ["core"]}
            for claim in claims
            if claim["role"] in ("producer", "consumer")
        ]
        return hello | {"name": flaw, "claims": core if flaw == "core-only" else claims}
    with Path(os.environ.get("REQUEST_LOG", os.devnull)).open("a", encoding="utf-8") as log:
        print(
            json.dumps([request["op"], Path(request["inputs"]["document"]).read_text("utf-8")]),
            file=log,
        )
    if request["op"] == "read" and flaw == "hangs":
        time.sleep(60)
    if request["op"] == "read" and flaw == "refuses-to-read":
        return {"status": "rejected"}
    reply = serve.answer(request)
    for memory in reply["result"]["memories"] if request["op"] == "read" else []:
        if flaw == "careless-reader":
            memory["content"] = memory["content"].encode("ascii", "replace").decode()
            memory.pop("tags", None)
    return reply


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **flawed(request, sys.argv[1])}), flush=True)
