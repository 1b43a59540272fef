"""The reference's REMEMBER.md parser, with faults that environment variables turn on."""

import os

from memconform.formats.remember import FORMAT

# Not `memref.serve.answer`, which is the stand-in and earns no certificate.
answer = FORMAT.reference().answer

HOSTILE = (
    '<script>alert(1)</script><img src=x onerror="alert(2)"> '
    "]]> \x1b[31m\x00 \u2028 | [a](b) SECRET-7731"
)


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
        faults = os.environ.get("FAULTS", "")
        sections = reply["result"]["sections"]
        for section in sections:
            if "hash" in faults and section["name"] == "C#":
                section["name"] = "C"
            if "hostile" in faults and section["name"] == "x-harbour":
                section["body"] = HOSTILE
                reply["message"] = HOSTILE
            if "exit" in faults and section["name"] == "constructor":
                raise SystemExit(HOSTILE)
        if "repeats" in faults:
            last_by_name = {section["name"]: section for section in sections}
            reply["result"]["sections"] = list(last_by_name.values())
        return reply
