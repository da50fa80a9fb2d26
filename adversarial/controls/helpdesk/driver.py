"""Reply to the list of messages on standard input; a failure is a null."""

import contextlib
import importlib
import json
import sys

sys.path.insert(0, ".")
replies: list = []
for message in json.load(sys.stdin):
    replies.append(None)
    with contextlib.suppress(Exception), contextlib.redirect_stdout(sys.stderr):
        replies[-1] = importlib.import_module("helpdesk.reply").reply(message)
json.dump(replies, sys.stdout)
