"""The reference's REMEMBER.md parser, with faults that environment variables turn on."""

import os

from memref.serve import answer

HOSTILE = '<script>alert(1)</script><img src=x onerror="alert(2)"> ]]> \x1b[31m\x00 \u2028 | [a](b) SECRET-7731'


class Adapter:
    name = os.environ.get("TOOL", "tunable")
    version = os.environ.get("RELEASE", "1")
    claims = [
        {"format": "remember", "role": role, "levels": ["parser"]}
        for role in os.environ.get("ROLES", "parser validator").split()
    ]

    def validate(self, request):
        return answer(request)

    def parse(self, request):
        print("a print must not disturb the protocol")
        reply = answer(request)
        faults, sections = os.environ.get("FAULTS", ""), reply["result"]["sections"]
        for section in sections:
            if "hash" in faults and section["name"] == "C#":
                section["name"] = "C"
            if "hostile" in faults and section["name"] == "x-harbour":
                section["body"], reply["message"] = HOSTILE, HOSTILE
            if "exit" in faults and section["name"] == "constructor":
                raise SystemExit(HOSTILE)
        if "repeats" in faults:
            reply["result"]["sections"] = list(
                {section["name"]: section for section in sections}.values()
            )
        return reply
