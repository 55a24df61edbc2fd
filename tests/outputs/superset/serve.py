"""Runs in Superset's environment. One process sets it up, serves it and runs its commands.

It prints its port, and then answers each line of arguments, in JSON, with that command's status.
"""

import json
import sys
import threading

from flask_migrate import upgrade
from superset.app import create_app
from werkzeug.serving import make_server

answers, sys.stdout = sys.stdout, sys.stderr
app = create_app()
with app.app_context():
    from superset.cli.main import superset

    upgrade()


def run(*arguments):
    with app.app_context():
        result = app.test_cli_runner().invoke(superset, arguments, catch_exceptions=False)
    print(result.output)
    return result.exit_code


assert run("init") == 0
with app.app_context():
    users = app.appbuilder.sm
    users.add_user("admin", "Admin", "User", "admin@localhost", users.find_role("Admin"), "admin")

server = make_server("127.0.0.1", 0, app, threaded=True)
threading.Thread(target=server.serve_forever, daemon=True).start()
print(server.port, file=answers, flush=True)
for line in sys.stdin:
    print(run(*json.loads(line)), file=answers, flush=True)
