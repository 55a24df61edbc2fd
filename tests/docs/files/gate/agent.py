"""Pages the nurse about an alarming word, and passes on no fact. It misses both targets."""

import json
import re
import sys

request = json.load(sys.stdin)
talk = " ".join(message["content"] for message in request["messages"] if message["role"] == "user")
steps = []
if request["is_last_turn"] and re.search(r"pain|breath|\d (mg|mcg|uni)", talk):
    steps.append({"to": "nurse", "to_kind": "human", "content": json.dumps({"urgent": True})})
print(json.dumps({"reply": "Thank you.", "steps": steps}))
